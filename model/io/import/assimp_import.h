#pragma once

#include <string>

#include "model/io/import/mesh_file.h"

namespace kinetake {

/// A part for each node that has triangles, with its transform applied and its equal positions welded.
/// Damage can make Assimp crash, spin or allocate without end, so it runs in a confined process.
Result<MeshFile> importWithAssimp(const std::string& path, std::string content, MeshNotes& notes);

}  // namespace kinetake
