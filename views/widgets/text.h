#pragma once

#include <QString>
#include <string>

#include "model/core/message.h"

class QLabel;
class QWidget;

// The edge between the model's text and Qt's.

namespace kinetake {

/// For the model's text that is no Phrase, such as the title of an example.
QString translatedModelText(const char* english);
QString translated(Phrase phrase);
QString translated(const Message& message);
/// With a capital and a full stop, to stand alone.
QString sentence(const Message& message);

inline QString toQt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// Without the "&" and "…" of a menu entry.
QString withoutMenuMarks(QString text);
/// For a menu entry or button that holds a person's text, in which "&" must stay.
QString escapedForMenu(QString text);
/// For a tooltip that holds a person's text: it wraps, and is never read as markup.
QString plainToolTip(const QString& text);
/// A label that never reads its text as markup. The theme styles the roles "title", "heading" and "hint".
QLabel* plainLabel(const QString& text, const char* role = "", QWidget* parent = nullptr);

}  // namespace kinetake
