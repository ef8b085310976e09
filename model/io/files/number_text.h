#pragma once

#include <string>

namespace kinetake {

/// Appends the shortest text that reads back as the same number, in any locale.
void appendNumber(std::string& text, double number);
void appendNumber(std::string& text, float number);

}  // namespace kinetake
