#pragma once

#include <string>
#include <vector>

#include "model/io/import/mesh_file.h"

namespace kinetake {

/// Fills in the named materials of an OBJ file from its libraries. If none is found, the mesh keeps none.
/// `codePage` is the one that `decodeText` found for the OBJ.
void importObjMaterials(Mesh& mesh, const std::string& objPath, const std::vector<std::string>& libraries,
                        const std::string& codePage, MeshNotes& notes);

}  // namespace kinetake
