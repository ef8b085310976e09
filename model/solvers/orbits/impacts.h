#pragma once

#include "model/solvers/orbits/bodies.h"

// Collision response for two bodies that touch or overlap. Each rule conserves their mass, momentum and
// centre of mass, unless one is pinned.

namespace kinetake::orbits {

/// Surfaces nearer than this are in contact: far too little to see, and well above rounding.
inline double contactTolerance(double contactDistance, Vec3 position) {
    return 1e-10 * contactDistance +
           1e-15 * (std::abs(position.x) + std::abs(position.y) + std::abs(position.z));
}

/// An impulse along the line of centres. The overlap is corrected by `overRelaxation` times its depth.
void bounce(Bodies& bodies, std::size_t a, std::size_t b, double restitution, double overRelaxation);

/// Returns the body to remove.
std::size_t merge(Bodies& bodies, std::size_t a, std::size_t b, int dimensions);

/// Transfers mass from one to the other until they are tangent. Returns the other if nothing is left of it.
std::optional<std::size_t> absorb(Bodies& bodies, std::size_t a, std::size_t b, int dimensions);

}  // namespace kinetake::orbits
