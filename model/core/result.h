#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

#include "model/core/message.h"

namespace kinetake {

enum class Fault {
    BadInput,   ///< The person can mend it; the command line exits with 2.
    Failed,     ///< It went wrong on the way; the command line exits with 1.
    Cancelled,  ///< The person asked to stop.
};

/// A scene's object, or what a solver has made of one.
template <class T>
concept NamedObject = requires(T object) {
    object.id;
    object.name;
};

struct Error {
    Fault fault = Fault::Failed;
    Message message;
    std::uint32_t object = 0;  ///< The id of the scene's object at fault, where that is known.

    /// The same error, led by the file, object or property where it arose.
    template <class Place>
    Error in(const Place& place) const {
        if constexpr (NamedObject<Place>) {
            return in(place.name).about(place.id);
        } else {
            return {fault, Message("%1: %2"_tr, place, message), object};
        }
    }
    template <NamedObject Place>
    Error in(const Place& place, const std::string& property) const {
        return in(place.name + '.' + property).about(place.id);
    }
    /// The same error, laid on this object unless it already lies on one.
    Error about(std::uint32_t id) const { return {fault, message, object != 0 ? object : id}; }
};

template <class... Arguments>
Error badInput(Phrase phrase, const Arguments&... arguments) {
    return {Fault::BadInput, Message(phrase, arguments...)};
}

template <class... Arguments>
Error failure(Phrase phrase, const Arguments&... arguments) {
    return {Fault::Failed, Message(phrase, arguments...)};
}

inline Error cancelled() {
    return {Fault::Cancelled, "stopped on request"_tr};
}

/// A value or an error. Unlike its base it converts from a bare Error, so `return badInput(…);` works.
template <class T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
    using Expected = tl::expected<T, Error>;

public:
    template <class U = T>
        requires std::is_convertible_v<U, T>
    Result(U&& value)  // NOLINT(bugprone-forwarding-reference-overload): the constraint excludes Result
        : Expected(tl::in_place, std::forward<U>(value)) {}
    Result(Error error) : Expected(tl::unexpect, std::move(error)) {}

    T& operator*() & { return Expected::value(); }
    const T& operator*() const& { return Expected::value(); }
    /// By value, so that a reference or a loop can't outlive a temporary result.
    T operator*() && { return std::move(Expected::value()); }
};

/// Success (`return {};`) or an error.
class [[nodiscard]] Status : public tl::expected<void, Error> {
public:
    Status() = default;
    Status(Error error) : expected(tl::unexpect, std::move(error)) {}
};

}  // namespace kinetake

#define KT_JOIN_EXPANDED(a, b) a##b
#define KT_JOIN(a, b) KT_JOIN_EXPANDED(a, b)
#define KT_TRY_AS(outcome, ...) \
    if (const auto& outcome = (__VA_ARGS__); !outcome) return outcome.error()
#define KT_ASSIGN_AS(outcome, target, ...) \
    auto outcome = (__VA_ARGS__);          \
    if (!outcome) return outcome.error();  \
    target = *std::move(outcome)

/// Returns the error of a Status or Result from the enclosing function.
#define KT_TRY(...) KT_TRY_AS(KT_JOIN(outcome, __COUNTER__), __VA_ARGS__)
/// `KT_ASSIGN(auto mesh, load(path));` takes the value, or returns the error.
#define KT_ASSIGN(target, ...) KT_ASSIGN_AS(KT_JOIN(outcome, __COUNTER__), target, __VA_ARGS__)
