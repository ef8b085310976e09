#pragma once

#include <QString>

#include "model/document/qt_text.h"

class QLabel;
class QWidget;

// Text in menus and labels.

namespace kinetake {

/// Without the "&" and "…" of a menu entry.
QString withoutMenuMarks(QString text);
/// For a menu entry or button that holds a person's text, in which "&" must stay.
QString escapedForMenu(QString text);
/// A label that never reads its text as markup. The theme styles the roles "title", "heading" and "hint".
QLabel* plainLabel(const QString& text, const char* role = "", QWidget* parent = nullptr);

}  // namespace kinetake
