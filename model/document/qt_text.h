#pragma once

#include <QString>
#include <string>

#include "model/core/message.h"

// The model's text and numbers as Qt strings, in the person's language.

namespace kinetake {

inline QString toQt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// For the model's text that is no Phrase, such as the title of an example.
QString translatedModelText(const char* english);
QString translated(Phrase phrase);
QString translated(const Message& message);
/// With a capital and a full stop, to stand alone.
QString sentence(const Message& message);

/// For a tooltip that holds a person's text: it wraps, and is never read as markup.
QString plainToolTip(const QString& text);

/// With the locale's decimal mark, without separators between thousands.
QString formatNumber(double value, int digits = 6);
QString formatQuantity(double value, const QString& unit, int digits = 6);
/// Such as "1.5 MB".
QString formatBytes(std::uint64_t bytes);

}  // namespace kinetake
