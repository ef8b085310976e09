#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// Kinetake's own file, in which a mesh leaves a take if an OBJ can't hold it: this signature, and then the
/// mesh as a take stores it.
inline constexpr std::string_view riggedMeshExtension = ".kinerig", riggedMeshSignature = "Kinetake rig 1\n";

/// The extensions that `readMeshFile` knows, such as ".obj".
const std::vector<std::string>& meshExtensions();
bool isMeshPath(std::string_view path);

/// What reading a mesh worked round, and the other files that went into it.
struct MeshNotes {
    std::vector<Message> warnings;
    std::vector<std::string> companions;  ///< Material libraries and images, whether found or not.
};

/// An OBJ keeps its vertex numbers; other formats split vertices at seams, so each part is welded by
/// position. There is at least one part and one triangle, and every triangle is in exactly one part. Errors
/// name the file, and for an OBJ the line.
Result<MeshFile> readMeshFile(const std::string& path, MeshNotes* notes = nullptr);

}  // namespace kinetake
