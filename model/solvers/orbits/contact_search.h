#pragma once

#include "model/solvers/orbits/radau.h"

// Contacts along curved paths.

namespace kinetake::orbits {

/// The share of the last trial step at which a body first touches another or a wall; nothing if none does.
std::optional<double> firstContact(const Bodies& bodies, const Physics& physics, const Radau& path,
                                   double step);

/// False only if nothing can have touched during a step between these two states.
bool mayHaveTouched(const Bodies& before, const Bodies& after, const Physics& physics, double step);

}  // namespace kinetake::orbits
