#pragma once

#include <filesystem>

namespace kinetake {

/// The hidden folder within `folder` in which this process's files grow until they are whole. The first call
/// for each folder removes what programs that were killed have left there.
std::filesystem::path stagingFolderIn(const std::filesystem::path& folder);

}  // namespace kinetake
