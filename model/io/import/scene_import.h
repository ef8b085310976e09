#pragma once

#include "model/io/import/mesh_import.h"
#include "model/scene/assets.h"
#include "model/scene/scene.h"

// Importing a mesh file into a scene that already has cloth or colliders.

namespace kinetake {

/// A cloth or a collider as it stands at time 0.
struct PlacedSurface {
    Object object;
    std::shared_ptr<const Mesh> mesh;  ///< In the world.

    bool isCloth() const;
    bool isFloor() const;
};

using PlacedSurfaces = std::span<const PlacedSurface>;

/// Leaves out any whose file can't be read.
std::vector<PlacedSurface> placedSurfacesOf(const Scene& scene, Assets& assets);

/// The one whose space a further file is taken to share: the first imported collider or mannequin, or else
/// the first imported cloth. Null if there is none.
const PlacedSurface* referenceSurface(PlacedSurfaces surfaces);
SharedPlacement placementShared(const PlacedSurface& reference);

/// `alone` is from `guessImport`. The file takes the reference's units, up axis, scale and placement, unless
/// they would make its size absurd.
MeshImport guessImportAmong(const MeshImport& alone, const MeshFile& file, PlacedSurfaces surfaces);

/// Sets `support` and `fit` to suit the other choices. A garment on a body is fitted, and has no pins.
void guessSupport(MeshImport& import, const MeshFile& file, PlacedSurfaces surfaces);

/// The cloths that this body, in the world, stands inside.
std::vector<const PlacedSurface*> garmentsOn(const Mesh& body, PlacedSurfaces surfaces);
/// Turns their `fit` on, and removes the pins that importing gave them. Pins that a person has changed stay.
void fitGarments(Scene& scene, std::span<const PlacedSurface* const> garments);

}  // namespace kinetake
