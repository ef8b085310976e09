#pragma once

#include "model/mannequin/mannequin.h"
#include "model/mannequin/skeleton.h"

namespace kinetake::figure {

/// The modelled figure with other measurements.
struct FittedBody {
    std::vector<Vec3> vertices;
    JointPositions joints;
    /// Radians from the vertical: where the arms rest, and the least at which they clear the body.
    double restAbduction = 0, leastAbduction = 0;
};

/// `skin` holds the modelled vertices and their weights.
FittedBody fitBody(const Skin& skin, std::span<const Triangle> triangles,
                   const BodyMeasurements& measurements);

}  // namespace kinetake::figure
