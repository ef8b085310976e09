#pragma once

#include <type_traits>
#include <utility>

namespace kinetake {

template <class Signature>
class FunctionRef;

/// A callable borrowed for the length of a call. Unlike std::function it never allocates.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    template <class F>
        requires(!std::is_same_v<F, FunctionRef> && std::is_invocable_v<const F&, Arguments...>)
    FunctionRef(const F& function)
        : function_(&function), call_([](const void* target, Arguments... arguments) -> Return {
              return (*static_cast<const F*>(target))(std::forward<Arguments>(arguments)...);
          }) {}

    Return operator()(Arguments... arguments) const {
        return call_(function_, std::forward<Arguments>(arguments)...);
    }

private:
    const void* function_;
    Return (*call_)(const void*, Arguments...);
};

}  // namespace kinetake
