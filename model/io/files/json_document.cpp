#include "model/io/files/json_document.h"

#include <algorithm>
#include <optional>
#include <set>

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

/// Notes the line of each value, and refuses what is too large or ambiguous before a tree is built.
/// It takes the events of nlohmann's parser, which fixes these names.
class JsonScanner {
public:
    Result<std::vector<std::uint32_t>> scan(std::string_view text) {
        counted_ = furthest_ = text.data();
        Json::sax_parse(WatchedCursor{text.data(), &furthest_},
                        WatchedCursor{text.data() + text.size(), &furthest_}, this,
                        Json::input_format_t::json, true, true);
        if (error_) return *error_;
        return std::move(lines_);
    }

    bool null() { return noteValue(); }
    bool boolean(bool /*flag*/) { return noteValue(); }
    bool number_integer(std::int64_t /*number*/) { return noteValue(); }
    bool number_unsigned(std::uint64_t /*number*/) { return noteValue(); }
    bool number_float(double /*number*/, const std::string& /*text*/) { return noteValue(); }
    bool string(std::string& /*text*/) { return noteValue(); }
    static bool binary(Json::binary_t& /*bytes*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open(); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool key(std::string& name) {
        if (openKeys_.back().size() == limits::jsonMembers)
            return refuse(badInput("there are more than %1 values"_tr, limits::jsonMembers));
        return openKeys_.back().insert(name).second || refuse(badInput("\"%1\" is given twice"_tr, name));
    }
    bool end_array() {
        openKeys_.pop_back();
        return true;
    }
    bool end_object() { return end_array(); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& error) {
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

    bool noteValue() {
        if (lines_.size() == limits::sceneValues)
            return refuse(badInput("there are more than %1 values"_tr, limits::sceneValues));
        lines_.push_back(currentLine());
        return true;
    }

    bool open() {
        if (openKeys_.size() == limits::sceneNesting) {
            return refuse(badInput("brackets are nested more than %1 deep"_tr, limits::sceneNesting));
        }
        openKeys_.emplace_back();
        return noteValue();
    }

    std::vector<std::uint32_t> lines_;
    std::vector<std::set<std::string>> openKeys_;  ///< Of each bracket or brace that is open.
    std::optional<Error> error_;
    const char *counted_ = nullptr, *furthest_ = nullptr;
    std::size_t line_ = 1;
};

/// Adds the values that come before `wanted` in this tree to `count`. False if it is not there.
bool countValuesBefore(const Json& tree, const Json& wanted, std::size_t& count) {
    if (&tree == &wanted) return true;
    ++count;
    return tree.is_structured() && std::any_of(tree.begin(), tree.end(), [&](const Json& item) {
               return countValuesBefore(item, wanted, count);
           });
}

}  // namespace

Result<JsonDocument> JsonDocument::parse(std::string_view text) {
    JsonDocument document;
    KT_ASSIGN(document.lines, JsonScanner().scan(text));
    document.root = Json::parse(text, nullptr, true, true);
    return document;
}

Error JsonDocument::at(const Json& value, const Error& error) const {
    std::size_t place = 0;
    return countValuesBefore(root, value, place) && place < lines.size() ? onLine(lines[place], error)
                                                                         : error;
}

Status checkJson(std::string_view text) {
    KT_TRY(JsonScanner().scan(text));
    return {};
}

}  // namespace kinetake
