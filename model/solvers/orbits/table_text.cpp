#include "model/solvers/orbits/table_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace kinetake::orbits {
namespace {

std::optional<double> parsePlainNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return {};
    return number;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && (blank(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(blank(text.front()) ? 1 : 2);
    while (!text.empty() && (blank(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(blank(text.back()) ? 1 : 2);
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    if (const auto number = parsePlainNumber(text)) return number;
    constexpr std::string_view typesetMinus = "\xE2\x88\x92";
    constexpr std::size_t longest = 400;
    if (text.size() > longest) return {};
    std::string plain(trimmed(unquoted(text)));
    if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
    for (std::size_t at = 0; (at = plain.find(typesetMinus)) != std::string::npos;)
        plain.replace(at, typesetMinus.size(), 1, '-');
    for (char& c : plain) {
        if (c == ',') c = '.';
        if (c == 'D' || c == 'd') c = 'e';  // Fortran's exponent
    }
    return parsePlainNumber(plain);
}

std::size_t RecordReader::endOfCell() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] == ' ') ++end;
    if (end < rest_.size() && rest_[end] == '"') {
        // A quote that is never closed is just a character.
        std::size_t close = rest_.find('"', end + 1);
        while (close != std::string_view::npos && close + 1 < rest_.size() && rest_[close + 1] == '"')
            close = rest_.find('"', close + 2);
        if (close != std::string_view::npos) {
            nextLine_ += static_cast<std::size_t>(std::ranges::count(rest_.substr(0, close), '\n'));
            end = close;
        }
    }
    const char second = delimiter_ == ' ' ? '\t' : delimiter_;
    while (end < rest_.size() && rest_[end] != delimiter_ && rest_[end] != second && rest_[end] != '\n')
        ++end;
    return end;
}

bool RecordReader::next() {
    constexpr std::size_t mostCells = 4096;
    if (rest_.empty()) return false;
    cells_.clear();
    line_ = nextLine_++;
    for (bool more = true; more;) {
        const std::size_t end = endOfCell();
        const std::string_view cell = trimmed(rest_.substr(0, end));
        if ((delimiter_ != ' ' || !cell.empty()) && cells_.size() < mostCells) cells_.push_back(cell);
        more = end < rest_.size() && rest_[end] != '\n';
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
    }
    while (!cells_.empty() && unquoted(cells_.back()).empty()) cells_.pop_back();
    return true;
}

std::string_view unquoted(std::string_view cell) {
    return cell.size() >= 2 && cell.front() == '"' && cell.back() == '"' ? cell.substr(1, cell.size() - 2)
                                                                         : cell;
}

std::string textOfCell(std::string_view cell) {
    const std::string_view inner = unquoted(cell);
    std::string text;
    for (std::size_t k = 0; k < inner.size(); ++k) {
        text += inner[k];
        if (inner[k] == '"' && inner.size() < cell.size()) ++k;
    }
    // An apostrophe keeps a spreadsheet from reading a name as a formula.
    if (text.size() > 1 && text[0] == '\'' &&
        std::string_view("=+-@").find(text[1]) != std::string_view::npos)
        text.erase(0, 1);
    return text;
}

}  // namespace kinetake::orbits
