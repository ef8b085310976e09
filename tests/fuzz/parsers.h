#pragma once

#include <map>
#include <string>
#include <string_view>

namespace kinetake::test {

/// Gives any bytes to one of our parsers, and says whether it accepted them. It throws if what came out
/// breaks a promise that the rest of the program relies on.
using FuzzTarget = bool (*)(std::string_view bytes);

/// By the names of their folders of samples.
const std::map<std::string, FuzzTarget>& fuzzTargets();

}  // namespace kinetake::test
