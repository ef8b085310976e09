#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

struct Triangulation {
    std::vector<Triangle> triangles;  ///< Anticlockwise.
    /// If the boundary crosses or touches itself, a segment where it does; there are then no triangles.
    std::optional<Edge> blocked;
};

/// The constrained Delaunay triangulation of what lies within closed loops of `boundary` segments, by the
/// even-odd rule. Each of the `creases` is an edge of it too, unless it crosses an earlier segment. The
/// points are rounded to a micrometre, which makes every test exact, and must lie within 100 m of each other.
Triangulation triangulatePlane(std::span<const Vec3> points, std::span<const Edge> boundary,
                               std::span<const Edge> creases = {});

}  // namespace kinetake
