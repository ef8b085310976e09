#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kinetake {

/// The candidate that the fewest edits turn `word` into, ignoring case; empty if there are none.
std::string nearestSpelling(std::string_view word, std::span<const std::string> candidates);

}  // namespace kinetake
