#include "model/io/files/json.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <optional>

#include "model/io/files/files.h"
#include "model/io/files/limits.h"

namespace kinetake {
namespace {

/// Shows how far the parser has read, which its events don't.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char* place;
    const char** furthest;

    char operator*() const { return *place; }
    WatchedCursor& operator++() {
        *furthest = place++;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return place == other.place; }
};

/// Takes the events of nlohmann's parser, which fixes these names.
class JsonBuilder {
public:
    Result<Json> build(std::string_view text) {
        counted_ = furthest_ = text.data();
        nlohmann::json::sax_parse(WatchedCursor{text.data(), &furthest_},
                                  WatchedCursor{text.data() + text.size(), &furthest_}, this,
                                  nlohmann::json::input_format_t::json, true, true);
        if (error_) return *error_;
        return std::move(root_);
    }

    bool null() { return place({}); }
    bool boolean(bool flag) { return place(flag); }
    bool number_integer(std::int64_t number) { return place(number); }
    bool number_unsigned(std::uint64_t number) { return place(number); }
    bool number_float(double number, const std::string& /*text*/) { return place(number); }
    bool string(std::string& text) { return place(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open(Json::List{}); }
    bool start_object(std::size_t /*size*/) { return open(Json::Members{}); }
    bool key(std::string& name) {
        open_.back()->add(std::move(name), {});
        return true;
    }
    bool end_array() {
        open_.pop_back();
        return true;
    }
    bool end_object() {
        std::vector<std::pair<std::string_view, std::size_t>> names;
        for (const auto& [name, value] : *open_.back()->as<Json::Members>())
            names.emplace_back(name, value.line);
        std::ranges::sort(names);
        const auto twice =
            std::ranges::adjacent_find(names, [](auto a, auto b) { return a.first == b.first; });
        if (twice == names.end()) return end_array();
        error_ = onLine(twice[1].second, badInput("\"%1\" is given twice"_tr, twice->first));
        return false;
    }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        constexpr std::size_t longestCause = 160;
        std::string_view cause = error.what();
        for (const std::string_view lead : {"] ", " - "}) {
            if (const auto end = cause.find(lead); end != std::string_view::npos)
                cause.remove_prefix(end + lead.size());
        }
        if (cause.starts_with("invalid string: forbidden") || cause.starts_with("invalid string: '\\u'")) {
            return refuse(badInput("a backslash in text must be doubled; in a path, \"/\" works too"_tr));
        }
        return refuse(badInput("this is not valid JSON (%1)"_tr, cause.substr(0, longestCause)));
    }

private:
    std::size_t currentLine() {
        line_ += std::count(counted_, furthest_, '\n');
        counted_ = furthest_;
        return line_;
    }

    bool refuse(const Error& error) {
        error_ = onLine(currentLine(), error);
        return false;
    }

    bool place(Json value) {
        if (++values_ > limits::sceneValues)
            return refuse(badInput("there are more than %1 values"_tr, limits::sceneValues));
        value.line = currentLine();
        if (open_.empty()) {
            last_ = &root_;
        } else if (auto* list = open_.back()->as<Json::List>()) {
            last_ = &list->emplace_back();
        } else {
            last_ = &open_.back()->as<Json::Members>()->back().second;
        }
        *last_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() == limits::sceneNesting) {
            return refuse(badInput("brackets are nested more than %1 deep"_tr, limits::sceneNesting));
        }
        if (!place(std::move(container))) return false;
        open_.push_back(last_);
        return true;
    }

    Json root_;
    Json* last_ = nullptr;
    std::vector<Json*> open_;
    std::optional<Error> error_;
    const char *counted_ = nullptr, *furthest_ = nullptr;
    std::size_t line_ = 1, values_ = 0;
};

class JsonPrinter {
public:
    /// On one line. It gives up once the text is longer than `most`.
    void flat(const Json& json, std::size_t most, std::string_view space) {
        const auto separate = [&](bool first) {
            if (!first) (text += ',') += space;
            return text.size() <= most;
        };
        if (const auto* list = json.as<Json::List>()) {
            text += '[';
            for (std::size_t k = 0; k < list->size() && separate(k == 0); ++k) flat((*list)[k], most, space);
            text += ']';
        } else if (const auto* members = json.as<Json::Members>()) {
            text += '{';
            for (std::size_t k = 0; k < members->size() && separate(k == 0); ++k) {
                quote((*members)[k].first);
                (text += ':') += space;
                flat((*members)[k].second, most, space);
            }
            text += '}';
        } else {
            scalar(json);
        }
    }

    void indented(const Json& json, std::size_t depth) {
        const auto* list = json.as<Json::List>();
        const auto* members = json.as<Json::Members>();
        const std::size_t start = text.size(), count = list ? list->size() : members ? members->size() : 0;
        flat(json, start + flatWidth, " ");
        // A scene's objects are always spread out, so that a diff shows only the property that changed.
        const Json& sample = list && count > 0 ? list->front() : json;
        const bool spread = sample.find("name") || (members && depth == 0);
        if (count == 0 || (text.size() <= start + flatWidth && !spread)) return;

        text.resize(start);
        text += list ? '[' : '{';
        std::size_t lineStart = 0;
        for (std::size_t k = 0; k < count; ++k) {
            if (k > 0) text += ',';
            // Long lists of numbers fill their lines.
            if (k > 0 && list && (*list)[k].as<double>() && text.size() < lineStart + flatWidth) {
                text += ' ';
            } else {
                lineStart = newLine(depth + 1);
            }
            if (members) {
                quote((*members)[k].first);
                text += ": ";
            }
            indented(list ? (*list)[k] : (*members)[k].second, depth + 1);
        }
        newLine(depth);
        text += list ? ']' : '}';
    }

    std::string text;

private:
    static constexpr std::size_t flatWidth = 96;

    std::size_t newLine(std::size_t depth) { return (text += '\n').append(2 * depth, ' ').size(); }

    void quote(const std::string& content) {
        text += nlohmann::json(content).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    void scalar(const Json& json) {
        if (const auto* content = json.as<std::string>()) {
            quote(*content);
        } else if (const auto* flag = json.as<bool>()) {
            text += *flag ? "true" : "false";
        } else if (const auto* number = json.as<double>(); number && std::isfinite(*number)) {
            appendNumber(text, *number);
            // Parsers read "-0" as the integer 0.
            if (*number == 0 && std::signbit(*number)) text += ".0";
        } else {
            text += "null";
        }
    }
};

template <class T>
void appendShortest(std::string& text, T number) {
    std::array<char, 32> digits;
    char *first = digits.data(), *last = first + digits.size();
    // The shortest form of 100000 is 1e+05, which is no integer to most readers.
    const bool whole = std::abs(number) < T(1e16) && number == std::trunc(number);
    text.append(first, whole ? std::to_chars(first, last, number, std::chars_format::fixed).ptr
                             : std::to_chars(first, last, number).ptr);
}

}  // namespace

Json::Json() = default;
Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json::Json(bool flag) : content_(flag) {}
Json::Json(double number) : content_(number) {}
Json::Json(const char* text) : content_(std::string(text)) {}
Json::Json(std::string text) : content_(std::move(text)) {}
Json::Json(Vec3 vector) : content_(List{vector.x, vector.y, vector.z}) {}
Json::Json(List items) : content_(std::move(items)) {}
Json::Json(Members members) : content_(std::move(members)) {}

Result<Json> Json::parse(std::string_view text) {
    return JsonBuilder().build(text);
}

std::string Json::pretty() const {
    JsonPrinter printer;
    printer.indented(*this, 0);
    return printer.text + '\n';
}

std::string Json::compact() const {
    JsonPrinter printer;
    printer.flat(*this, std::string::npos, "");
    return printer.text;
}

const Json* Json::find(std::string_view name) const {
    const auto* members = as<Members>();
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, name, &Member::first);
    return found == members->end() ? nullptr : &found->second;
}

Json& Json::add(std::string name, Json value) {
    if (isNull()) content_ = Members{};
    std::get<Members>(content_).emplace_back(std::move(name), std::move(value));
    return *this;
}

void appendNumber(std::string& text, double number) {
    appendShortest(text, number);
}

void appendNumber(std::string& text, float number) {
    appendShortest(text, number);
}

}  // namespace kinetake
