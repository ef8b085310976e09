#pragma once

#include "model/core/function_ref.h"
#include "model/geometry/voxeliser.h"
#include "views/modules/smoke/render/smoke_volume.h"
#include "views/render/core/camera.h"

// Smoke and its targets as dots and lines.

namespace kinetake {

/// A dot for each cell with smoke in it, farthest first. Of very many cells it takes a regular sample.
DebugDraw cellDots(const DensityGrid& smoke, const SmokeLighting& lighting, Vec3 color,
                   const Projection& projection);

/// Arrows for the air's velocity in one plane of the grid.
struct VelocitySlice {
    /// The plane lies across the axis nearest to the view, at `depth` from 0 to 1.
    VelocitySlice(const ObjectFrame& part, const DensityGrid& smoke, double depth,
                  const Projection& projection);

    /// From 0 for still air to 1 for `fastest`.
    static Rgba colorOf(double fraction);

    DebugDraw debugDraw;
    double fastest = 0;  ///< m/s
};

enum class CellView { Boundary, Interior, Slice };

Rgba colorOf(CellKind kind);

/// Small shaded cubes, for the opaque stage. A slice shows all three kinds, in the middle plane across the
/// axis nearest to the view.
DebugDraw voxelCubes(const Voxels& voxels, const DensityGrid& smoke, CellView view,
                     const Projection& projection);

}  // namespace kinetake
