#pragma once

#include "model/solvers/orbits/radau.h"

// Continuous collision detection (CCD) along the adaptive integrator's curved paths.

namespace kinetake::orbits {

/// The first time of impact with a body or a wall, as a fraction of the last trial step; nothing if there is
/// none.
std::optional<double> firstTimeOfImpact(const Bodies& bodies, const Physics& physics, const Radau& path,
                                        double step);

/// A conservative test: false only if nothing can have touched in a step between these two states.
bool mayHaveTouched(const Bodies& before, const Bodies& after, const Physics& physics, double step);

}  // namespace kinetake::orbits
