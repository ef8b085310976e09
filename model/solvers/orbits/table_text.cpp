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

constexpr std::string_view decimalDigits = "0123456789", typesetMinus = "\xE2\x88\x92";

/// Consumes the first one to three digits of a number that may continue in groups.
bool takeLeadingGroup(std::string_view& rest) {
    if (rest.starts_with('+') || rest.starts_with('-')) rest.remove_prefix(1);
    if (rest.starts_with(typesetMinus)) rest.remove_prefix(typesetMinus.size());
    const std::size_t digits = std::min(rest.find_first_not_of(decimalDigits), rest.size());
    if (digits == 0 || digits > 3 || rest[0] == '0') return false;
    rest.remove_prefix(digits);
    return true;
}

/// Consumes and counts the groups of three digits that follow this separator.
std::size_t takeGroups(std::string_view& rest, std::string_view separator) {
    std::size_t groups = 0;
    for (const std::size_t length = separator.size() + 3;
         rest.starts_with(separator) &&
         std::min(rest.find_first_not_of(decimalDigits, separator.size()), rest.size()) == length;
         ++groups) {
        rest.remove_prefix(length);
    }
    return groups;
}

/// The number's thousands separator, if that is unambiguous.
std::string_view thousandsSeparatorOf(std::string_view text) {
    if (!takeLeadingGroup(text)) return {};
    for (const std::string_view separator : {",", ".", " ", "\u00A0", "\u202F", "'", "’"}) {
        const std::size_t groups = takeGroups(text, separator);
        if (groups == 0) continue;
        const bool fraction = text.find_first_of(".,") == 0 && text[0] != separator[0];
        const bool couldBeDecimal = groups == 1 && (separator == "," || separator == ".");
        return fraction || (text.empty() && !couldBeDecimal) ? separator : "";
    }
    return {};
}

void replaceEvery(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;)
        text.replace(at, from.size(), to);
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

    constexpr std::size_t longest = 400;
    if (text.size() > longest) return {};
    std::string plain(trimmed(unquoted(text)));
    if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
    replaceEvery(plain, typesetMinus, "-");
    if (const std::string_view separator = thousandsSeparatorOf(plain); !separator.empty())
        replaceEvery(plain, separator, "");
    for (char& c : plain) {
        if (c == ',') c = '.';
        if (c == 'D' || c == 'd') c = 'e';  // Fortran's exponent
    }
    return parsePlainNumber(plain);
}

NumberSeparators separatorsOf(std::string_view text) {
    text = trimmed(unquoted(text));
    const std::size_t last = text.find_last_of(".,");
    if (last == std::string_view::npos) return {};
    const std::string_view separator = thousandsSeparatorOf(text);
    if (separator == "," || separator == ".") return {separator == "," ? '.' : ',', separator[0]};
    std::string_view rest = text;
    const bool ambiguous =
        takeLeadingGroup(rest) && takeGroups(rest, text.substr(last, 1)) == 1 && rest.empty();
    return ambiguous ? NumberSeparators{.ambiguous = text[last]} : NumberSeparators{.decimal = text[last]};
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
    constexpr std::size_t maxCells = 4096;
    if (rest_.empty()) return false;
    cells_.clear();
    line_ = nextLine_++;
    for (bool more = true; more;) {
        const std::size_t end = endOfCell();
        const std::string_view cell = trimmed(rest_.substr(0, end));
        if ((delimiter_ != ' ' || !cell.empty()) && cells_.size() < maxCells) cells_.push_back(cell);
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
