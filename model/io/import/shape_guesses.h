#pragma once

#include <optional>

#include "model/io/import/mesh_import.h"

// What a mesh probably is, from its shape and its parts' names.

namespace kinetake {

/// One for each part.
std::vector<PartRole> guessRoles(const MeshFile& file);

/// The axis along which these points stand, if they have the outline of a person: tall, shallow, and with a
/// head much narrower than the rest.
std::optional<UpAxis> uprightAxisOfFigure(std::span<const Vec3> points);

/// Whether much of the cloth lies close round the solid, as a garment does on a body. Both are in metres.
bool isWornOn(const Mesh& cloth, const Mesh& solid);

}  // namespace kinetake
