#pragma once

#include <memory>
#include <vector>

#include "model/geometry/voxeliser.h"
#include "model/solvers/smoke/mac_grid.h"

namespace kinetake::smoke {

/// A target or a path as it is during one step.
struct ControlShape {
    std::shared_ptr<const Voxeliser> mesh;  ///< Null for a path.
    Transform before, now;                  ///< A target's, at the step's start and end.
    std::vector<Vec3> points;               ///< A path's.
    double radius = 0, speed = 0;           ///< A path's.
    double attraction = 0, reach = 0;       ///< In box widths.

    friend bool operator==(const ControlShape&, const ControlShape&) = default;
};

/// A cell whose velocity is blended toward that of a path or a moving target.
struct VelocityTarget {
    std::uint32_t index;
    Vec3f velocity;
};

/// The fields through which target shapes control the smoke. They depend on the shapes alone, so they are
/// rebuilt only when those change.
struct ControlFields {
    ControlFields(const Domain& domain, const std::vector<ControlShape>& shapes, double seconds);

    CellBox box;  ///< Holds every cell of the shapes.
    std::size_t cellCount = 0;
    Field inside;   ///< The indicator function: 1 in the shapes and 0 elsewhere.
    Field blurred;  ///< The same, with a Gaussian falloff outside.
    CellBox blurredBox;
    Field distance;         ///< In cells, to the nearest cell inside.
    Field attractionField;  ///< A potential whose central difference is the attraction, in m/s².
    std::vector<VelocityTarget> alongPaths, withTargets;
};

}  // namespace kinetake::smoke
