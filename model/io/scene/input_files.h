// The files that a project reads, which nothing that Kinetake writes may replace.
#pragma once

#include <set>

#include "model/io/import/file_assets.h"
#include "model/recording/packed_scene.h"

namespace kinetake {

/// The file at this path and all that went into it, as far as they are on the disk.
std::set<std::string> filesBehind(const std::string& path, Kind kind, FileAssets& assets);

class InputFiles {
public:
    InputFiles() = default;
    InputFiles(Scene scene, FileAssets& assets);

    /// Refuses any path that leads to one of them.
    Status checkOverwriting(const std::string& path) const;

private:
    std::set<std::string> files_;  ///< With their links followed.
};

/// A take knows its files by name and content, and not by path. This refuses a file that is one of them.
Status checkOverwritingPacked(Scene keyed, const PackedFiles& files, const std::string& path);

}  // namespace kinetake
