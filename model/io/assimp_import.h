#pragma once

#include <string>
#include <vector>

#include "model/io/mesh_file.h"

namespace kinetake {

/// A part for each node that has triangles, with its transform applied and its equal positions welded.
Result<MeshFile> importWithAssimp(const std::string& path, std::string content, MeshNotes& notes);

/// Fills in the named materials of an OBJ file from its libraries. If none is found, the mesh keeps none.
void importObjMaterials(Mesh& mesh, const std::string& objPath, const std::vector<std::string>& libraries,
                        MeshNotes& notes);

}  // namespace kinetake
