#pragma once

#include "model/geometry/mesh.h"

namespace kinetake {

/// For each triangle of the file, whether it is in one of the named parts. All are, if none is named.
Result<std::vector<bool>> trianglesOfParts(const MeshFile& file, std::span<const std::string> names);

/// The file's lines that join two vertices of those parts, as pairs in the numbering of `selectParts`. A line
/// along an edge of a face is left out.
std::vector<VertexIndex> looseLinesOfParts(const MeshFile& file, std::span<const std::string> names);

}  // namespace kinetake
