// Numbered files, named by one path in which a run of "#" stands for the digits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kinetake {

/// A single "#" is a common part of a name, as in "dress #2.obj", so what is written needs two. Only a path
/// that must name a sequence, such as a cache's, may have one.
enum class HashRun { OneOrMore = 1, TwoOrMore };

bool isSequencePath(std::string_view path, HashRun run = HashRun::TwoOrMore);
/// Padded with zeros to the length of the last run. Any other path stays as it is.
std::string numberedPath(std::string path, std::int64_t number, HashRun run = HashRun::TwoOrMore);
/// Of the files that are on the disk, ascending. One "#" is enough.
std::vector<std::int64_t> numbersOfSequence(const std::string& path);
/// The sequence that this file belongs to, by the last digits in its name; its own path if it has none.
std::string sequenceOfFile(std::string path);

}  // namespace kinetake
