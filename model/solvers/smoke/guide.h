#pragma once

#include <memory>
#include <vector>

#include "model/geometry/voxeliser.h"
#include "model/solvers/smoke/lattice.h"

namespace kinetake::smoke {

/// A target or a path as it is during one step.
struct Shape {
    std::shared_ptr<const Voxeliser> mesh;  ///< Null for a path.
    Transform before, now;                  ///< A target's, at the step's start and end.
    std::vector<Vec3> points;               ///< A path's.
    double radius = 0, speed = 0;           ///< A path's.
    double attraction = 0, reach = 0;       ///< In box widths.

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// A cell whose air a path or a moving target takes along.
struct CarriedCell {
    std::uint32_t index;
    Vec3f velocity;
};

/// The fields by which shapes steer the smoke. They depend on the shapes alone, so they are made again only
/// when those change.
struct Guide {
    Guide(const Domain& domain, const std::vector<Shape>& shapes, double seconds);

    CellBox box;  ///< Holds every cell of the shapes.
    std::size_t cellCount = 0;
    Field inside;   ///< 1 in the shapes and 0 elsewhere.
    Field blurred;  ///< The same, with a soft fringe outside.
    CellBox blurredBox;
    Field distance;  ///< In cells, to the nearest cell inside.
    Field pull;      ///< Its central difference is the attraction, in m/s².
    std::vector<CarriedCell> alongPaths, withTargets;
};

}  // namespace kinetake::smoke
