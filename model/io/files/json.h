#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "model/core/result.h"
#include "model/core/vec3.h"

namespace kinetake {

/// A JSON value that keeps its members in order and knows its line. It also keeps the parser's large header
/// out of every other file.
class Json {
public:
    using List = std::vector<Json>;
    using Member = std::pair<std::string, Json>;
    using Members = std::vector<Member>;

    Json();
    Json(const Json&);
    Json(Json&&) noexcept;
    Json& operator=(const Json&);
    Json& operator=(Json&&) noexcept;
    ~Json();

    Json(bool flag);
    Json(double number);
    template <class T>
        requires std::is_integral_v<T>
    Json(T number) : Json(static_cast<double>(number)) {}
    Json(const char* text);
    Json(std::string text);
    Json(Vec3 vector);
    Json(List items);
    Json(Members members);

    /// UTF-8 text, in which comments are allowed. Errors name the line.
    static Result<Json> parse(std::string_view text);
    /// Indented so that it diffs well: short lists take one line, and long ones a line for each item.
    std::string pretty() const;
    std::string compact() const;

    /// Null unless it holds a T: bool, double, std::string, List or Members.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&content_);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&content_);
    }
    bool isNull() const { return content_.index() == 0; }
    /// Null if it has no such member.
    const Json* find(std::string_view name) const;
    /// Appends a member; a null value becomes an object first.
    Json& add(std::string name, Json value);

    std::size_t line = 0;

private:
    std::variant<std::monostate, bool, double, std::string, List, Members> content_;
};

/// Appends the shortest text that reads back as the same number, in any locale.
void appendNumber(std::string& text, double number);
void appendNumber(std::string& text, float number);

}  // namespace kinetake
