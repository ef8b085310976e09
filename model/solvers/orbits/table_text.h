#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Tokenises delimited text, and parses numbers as spreadsheets and scripts write them.

namespace kinetake::orbits {

std::string_view trimmed(std::string_view text);

/// A finite number with either decimal mark, and its thousands grouped or not; nothing if the text is
/// anything else. A single point or comma is the decimal mark.
std::optional<double> parseNumber(std::string_view text);

/// Which separators a number uses; 0 for none.
struct NumberSeparators {
    char decimal = 0;
    char thousands = 0;
    char ambiguous = 0;  ///< As in "1,200", which could be either.
};

NumberSeparators separatorsOf(std::string_view text);

/// Splits text into records of cells. A delimiter of ' ' stands for any run of spaces and tabs.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter, std::size_t firstLine = 1)
        : rest_(text), delimiter_(delimiter), nextLine_(firstLine) {}

    /// False at the end of the text. Cells are trimmed and keep their quotes; empty ones at the end are
    /// dropped.
    bool next();
    std::vector<std::string_view>& cells() { return cells_; }
    /// Where the record began.
    std::size_t line() const { return line_; }

private:
    std::size_t endOfCell();

    std::string_view rest_;
    char delimiter_;
    std::size_t line_ = 0, nextLine_;
    std::vector<std::string_view> cells_;
};

/// A cell without the quotes round it. Quotes inside it are still doubled.
std::string_view unquoted(std::string_view cell);
/// A cell as the text that was typed into it.
std::string textOfCell(std::string_view cell);

}  // namespace kinetake::orbits
