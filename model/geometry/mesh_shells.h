#pragma once

#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// A connected part of a mesh.
struct MeshShell {
    /// In the mesh's numbering, wound one way. If the shell encloses anything, they face outward.
    std::vector<Triangle> triangles;
    /// The area of its holes over its own: 0 if it is closed, 0.2 for a box with no lid, and 1 if it is flat.
    double openness = 0;
    bool wasInsideOut = false;
};

/// `welded` gives each vertex the one that stands for all at its place, so that UV seams are no holes.
/// Repeated faces are left out.
std::vector<MeshShell> orientedShells(std::span<const Vec3> points, std::span<const Triangle> triangles,
                                      std::span<const VertexIndex> welded);

}  // namespace kinetake
