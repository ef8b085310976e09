#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/core/file_names.h"
#include "model/core/result.h"

// Reading files by their paths, which are UTF-8 and may name a file built into the program.

namespace kinetake {

/// A regular file of at most `limit` bytes. Errors name it.
Result<std::string> readFileBytes(const std::string& path, std::size_t limit);
/// The same through `decodeText`.
Result<std::string> readTextFile(const std::string& path, std::size_t limit);

/// The one decoder for every reader: UTF-8 with "\n" between lines, from UTF-8, UTF-16, Windows-1252 or,
/// where it can be told, GBK, Shift-JIS or Big5, with any line ends. It refuses what is not text.
Result<std::string> decodeText(std::string bytes);

/// The same error, led by the line of the text where it arose.
Error onLine(std::size_t line, const Error& error);

/// The folder that holds it, as an absolute or built-in path.
std::string folderOf(const std::string& path);
/// The absolute path of what a file in `folder` calls `path`, which may be absolute and may use "\".
std::string resolvePath(const std::string& folder, std::string path);

}  // namespace kinetake
