#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kinetake {

/// The words of a name, in lower case: "DressHanger_01" has "dress" and "hanger".
std::vector<std::string> wordsOfName(std::string_view name);

}  // namespace kinetake
