#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kinetake {

/// English text that has a translation. Only the `_tr` suffix makes one, so a script can find them all.
class Phrase {
public:
    constexpr Phrase() = default;
    constexpr const char* english() const { return english_; }

private:
    constexpr explicit Phrase(const char* english) : english_(english) {}
    friend constexpr Phrase operator""_tr(const char* english, std::size_t);

    const char* english_ = "";
};

constexpr Phrase operator""_tr(const char* english, std::size_t /*length*/) {
    return Phrase(english);
}

/// A phrase with its arguments %1…%9, kept apart until the reader's language is known.
class Message {
public:
    using Translator = std::function<std::string(const char* english)>;

    Message() = default;
    template <class... Arguments>
    Message(Phrase phrase, const Arguments&... arguments)
        : phrase_(phrase), arguments_{argument(arguments)...} {}

    /// Text that is never translated or searched for placeholders: a name, a path, a library's words.
    static Message verbatim(std::string_view text);

    std::string english() const;
    std::string translated(const Translator& translate) const;

private:
    static Message number(double value);
    static Message integer(std::int64_t value);

    template <class T>
    static Message argument(const T& value) {
        if constexpr (std::is_convertible_v<T, Message>) {
            return value;
        } else if constexpr (std::is_integral_v<T>) {
            return integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            return number(value);
        } else {
            return verbatim(value);
        }
    }

    Phrase phrase_;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

}  // namespace kinetake
