#pragma once

#include "model/solvers/orbits/bodies.h"

// What an impact does to two bodies that touch or overlap. Each keeps their mass, momentum and centre of
// mass, unless one is pinned.

namespace kinetake::orbits {

/// Nearer than this, surfaces count as touching: far too little to see, and well above rounding.
inline double skinOf(double reach, Vec3 place) {
    return 1e-10 * reach + 1e-15 * (std::abs(place.x) + std::abs(place.y) + std::abs(place.z));
}

/// An impulse along the line of centres. An overlap is undone `relief` times over.
void bounce(Bodies& bodies, std::size_t a, std::size_t b, double restitution, double relief);

/// Returns the one that is gone.
std::size_t merge(Bodies& bodies, std::size_t a, std::size_t b, int dimensions);

/// One takes from the other until they are tangent. Returns the other if nothing is left of it.
std::optional<std::size_t> absorb(Bodies& bodies, std::size_t a, std::size_t b, int dimensions);

}  // namespace kinetake::orbits
