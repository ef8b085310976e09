// Bringing the files that a project reads into its own folder, so that the folder can travel alone.
#pragma once

#include <set>

#include <atomic>
#include "model/io/import/file_assets.h"
#include "model/scene/scene.h"

namespace kinetake {

/// The paths in the scene that lie outside the project's folder, or whose materials, images or buffers do.
std::set<std::string> pathsOutsideProject(Scene scene, FileAssets& assets, const std::string& projectPath);

/// Copies those with all that they need into NAME_files beside the project, and points the scene at the
/// copies. No file that is there is replaced.
Status collectFiles(Scene& scene, FileAssets& assets, const std::string& projectPath,
                    const std::atomic<bool>& stop);

}  // namespace kinetake
