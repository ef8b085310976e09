#pragma once

#include "model/sim/module.h"

namespace kinetake::orbits {

/// The osculating elements of each body, for plots.
std::vector<DerivedQuantity> orbitalElements();

/// A unit written with L, M and T, in those that the system's G implies. It stays as it is if G implies none.
std::string unitInSystem(const Object& system, std::string_view unit);

}  // namespace kinetake::orbits
