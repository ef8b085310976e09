#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Numbered files, named by one path in which a run of "#" stands for the digits.

namespace kinetake {

bool isSequencePath(std::string_view path);
/// Padded with zeros to the length of the run. Any other path stays as it is.
std::string numberedPath(std::string path, std::int64_t number);
/// Of the files that are on the disk, ascending.
std::vector<std::int64_t> numbersOfSequence(const std::string& path);
/// The sequence that this file belongs to, by the last digits in its name; its own path if it has none.
std::string sequenceOfFile(std::string path);

}  // namespace kinetake
