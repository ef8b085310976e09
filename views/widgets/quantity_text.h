#pragma once

#include <QString>
#include <optional>

namespace kinetake {

/// The number, in `unit`, that a person means by text such as "5 mm", "1e-5", "0,25" or "1/3".
/// A lone point or comma is always the decimal mark. Nothing if it is no number, or its unit doesn't fit.
std::optional<double> parseQuantity(const QString& text, const QString& unit);

/// With the locale's decimal mark, without separators between thousands.
QString formatNumber(double value, int digits = 6);
QString formatQuantity(double value, const QString& unit, int digits = 6);

}  // namespace kinetake
