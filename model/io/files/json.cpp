#include "model/io/files/json.h"

#include "model/io/files/number_text.h"

namespace kinetake {
namespace {

constexpr std::size_t flatJsonWidth = 96;

void makeWholeNumbersIntegers(Json& json) {
    if (json.is_structured()) {
        for (Json& item : json) makeWholeNumbersIntegers(item);
    } else if (json.is_number_float()) {
        const auto number = json.get<double>();
        // Parsers read "-0" as 0.
        const bool negativeZero = number == 0 && std::signbit(number);
        if (std::abs(number) < 1e16 && number == std::trunc(number) && !negativeZero)
            json = static_cast<std::int64_t>(number);
    }
}

/// On one line, with spaces. It gives up once the text is longer than `most`.
void appendFlat(std::string& text, const Json& json, std::size_t most) {
    if (json.is_number_float() && std::isnormal(json.get<double>())) {
        return appendNumber(text, json.get<double>());
    }
    if (!json.is_structured()) {
        text += compactJson(json);
        return;
    }
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end() && text.size() <= most; ++item) {
        if (item != json.begin()) text += ", ";
        if (json.is_object()) text += compactJson(item.key()) + ": ";
        appendFlat(text, *item, most);
    }
    text += json.is_array() ? ']' : '}';
}

/// The library's own indenting gives each number a line, which would bury a scene under its vertex lists.
void appendIndented(std::string& text, const Json& json, std::size_t depth) {
    const std::size_t start = text.size();
    appendFlat(text, json, start + flatJsonWidth);
    if (!json.is_structured() || json.empty()) return;
    // A scene's objects are always spread out, so that a diff shows only the property that changed.
    const bool spread = json.is_array() ? json.front().contains("name") : json.contains("name") || depth == 0;
    if (text.size() <= start + flatJsonWidth && !spread) return;

    const auto newLine = [&](std::size_t level) { return (text += '\n').append(2 * level, ' ').size(); };
    text.resize(start + 1);
    std::size_t lineStart = 0;
    for (auto item = json.begin(); item != json.end(); ++item) {
        const bool first = item == json.begin();
        if (!first) text += ',';
        // Long lists of numbers fill their lines.
        if (!first && json.is_array() && item->is_number() && text.size() < lineStart + flatJsonWidth) {
            text += ' ';
        } else {
            lineStart = newLine(depth + 1);
        }
        if (json.is_object()) text += compactJson(item.key()) + ": ";
        appendIndented(text, *item, depth + 1);
    }
    newLine(depth);
    text += json.is_array() ? ']' : '}';
}

}  // namespace

std::string compactJson(Json json) {
    makeWholeNumbersIntegers(json);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string prettyJson(const Json& json) {
    std::string text;
    appendIndented(text, json, 0);
    return text + '\n';
}

}  // namespace kinetake
