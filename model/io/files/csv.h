#pragma once

#include <string>
#include <string_view>

namespace kinetake {

/// Appends text as one cell that stays text: quoted where needed, and never a formula to a spreadsheet.
void appendCsvText(std::string& row, std::string_view text);

}  // namespace kinetake
