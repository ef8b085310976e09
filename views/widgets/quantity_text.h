#pragma once

#include <QString>
#include <optional>

#include "model/document/qt_text.h"

namespace kinetake {

/// The number, in `unit`, that a person means by text such as "5 mm", "1e-5", "0,25" or "15*cos(45)".
/// Angles in functions are in degrees. A lone point or comma is always the decimal mark. Nothing if it is no
/// number, or its unit doesn't fit.
std::optional<double> parseQuantity(const QString& text, const QString& unit);

}  // namespace kinetake
