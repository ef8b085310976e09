#pragma once

#include <memory>

#include "model/frame/frame.h"
#include "model/solvers/smoke/sampled_wind.h"

// What the smoke publishes in frames, and exposes to other solvers.

namespace kinetake::smoke {

GridGeometry gridOf(const Domain& domain);

/// The density quantised to 8 significant bits, in steps of at most a thousandth of its mean over the box. No
/// picture shows the difference, and a take becomes several times smaller.
Attribute densityAttribute(const MacGrid& grid, const Density& density);

/// The velocity at the CoarseCells, rounded to about a hundredth of its largest component.
Attribute coarseVelocityAttribute(const Domain& domain, const FaceFields& velocity);

/// What the box's air adds to the winds. Beside cloth it is the air that comes toward the cloth: the air at
/// the cloth itself moves with it, and would never push.
std::shared_ptr<const Flow> flowOf(const Domain& domain, const FaceFields& velocity, const SampledWind& wind,
                                   const BlockedFaces& clothFaces);

}  // namespace kinetake::smoke
