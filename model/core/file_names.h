#pragma once

#include <string>
#include <string_view>

// Paths are UTF-8, and may name a file built into the program.

namespace kinetake {

/// Leads the path of a file built into the program: "example:dress", "example:meshes/dress.obj".
inline constexpr std::string_view builtInScheme = "example:";

inline bool isBuiltInPath(std::string_view path) {
    return path.starts_with(builtInScheme);
}

/// Changes only the letters A to Z, whatever the locale.
std::string lowerCase(std::string_view text);

/// In lower case, with its dot; empty if there is none.
std::string extensionOf(std::string_view path);
/// The file's name without its folder and extension.
std::string stemOf(std::string_view path);

}  // namespace kinetake
