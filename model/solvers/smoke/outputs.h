#pragma once

#include <memory>

#include "model/frame/frame.h"
#include "model/solvers/smoke/channels.h"
#include "model/solvers/smoke/sampled_wind.h"

// What the smoke publishes in frames, and exposes to other solvers.

namespace kinetake::smoke {

GridGeometry gridOf(const Domain& domain);

/// The density quantised to 8 significant bits, in steps of at most a thousandth of its mean over the box. No
/// picture shows the difference, and a take becomes several times smaller.
Attribute densityAttribute(const MacGrid& grid, const Density& density);

/// The velocity at the CoarseCells, rounded to about a hundredth of its largest component.
Attribute coarseVelocityAttribute(const Domain& domain, const FaceFields& velocity);

/// At the centre of every cell, rounded to about a thousandth of its largest component.
Attribute velocityAttribute(const MacGrid& grid, const FaceFields& velocity);

/// In sRGB, in steps of 1/256. It is 0 wherever `published`, the density's attribute, is.
Attribute colorAttribute(const MacGrid& grid, const Density& density, const Channels& channels,
                         const Attribute& published);

/// `flame`, from 0 to 1; and `temperature` in kelvin, which is 0 where the air is not heated.
std::array<Attribute, 2> fireAttributes(const MacGrid& grid, const Channels& channels);

/// What the box's air adds to the winds. Beside cloth it is the air that comes toward the cloth: the air at
/// the cloth itself moves with it, and would never push.
std::shared_ptr<const Flow> flowOf(const Domain& domain, const FaceFields& velocity, const SampledWind& wind,
                                   const BlockedFaces& clothFaces);

}  // namespace kinetake::smoke
