#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/geometry/mesh.h"
#include "model/scene/object.h"

// From a mesh file and a person's choices to the objects of a scene.

namespace kinetake {

enum class PartRole { Cloth, Collider, Skip };

/// The type that parts with this role become. Null for Skip, and for Cloth if no family has a deformable
/// type.
const ObjectType* typeForRole(PartRole role);

/// What keeps cloth from falling for ever.
enum class Support { None, PinnedTop, Floor };

/// The transform of an object in the scene, for another file that was modelled in the same space.
struct SharedPlacement {
    Vec3 position, rotation;
    Vec3 stretch{1, 1, 1};  ///< Its scale along each axis, over that along Y.
};

struct MeshImport {
    std::string path;
    std::vector<PartRole> roles;  ///< One for each part of the file.
    LengthUnit units = LengthUnit::Metre;
    UpAxis up = UpAxis::Y;
    double scale = 1;
    bool centred = false;  ///< Moved over the origin and clear of the ground.
    double weld = 0;       ///< In metres, as it stands in the scene.
    Support support = Support::None;
    std::optional<SharedPlacement> shared;  ///< If it is set, `centred` does nothing.
    std::string clip;                       ///< What the collider plays; empty for none.
    /// Garments are let out to clear the body: the file's own, and those in the scene that it is put into.
    bool fit = false;
    bool proxy = false;  ///< A coarser copy of the cloth is simulated.

    bool uses(PartRole role) const;
};

/// For a file by itself: roles from the parts' names and shapes, and the rest from its size and place. See
/// scene_import.h for a file that joins others.
MeshImport guessImport(const std::string& path, const MeshFile& file);

/// From the file's coordinates to the world's.
Transform importTransform(const MeshImport& import, const MeshFile& file);
/// Of the parts that are not skipped, in the world.
Aabb importBounds(const MeshImport& import, const MeshFile& file);
/// The parts that have this role as one mesh, in the world; empty if there are none.
Mesh importedMesh(const MeshImport& import, const MeshFile& file, PartRole role);

/// The edge length (m) of a proxy that plays live; 0 if the cloth itself does.
double proxyEdgeLengthFor(const MeshImport& import, const MeshFile& file);

/// The parts that have this role, which some must have, as one object.
Object importedObject(const MeshImport& import, const MeshFile& file, PartRole role);
/// One cloth, one collider and a floor, each if there is any, in that order.
std::vector<Object> importedObjects(const MeshImport& import, const MeshFile& file);

/// The vertices along the top of a mesh, or of each shoulder of a garment.
Indices topVertices(const Mesh& mesh);

}  // namespace kinetake
