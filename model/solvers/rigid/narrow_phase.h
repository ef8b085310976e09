#pragma once

#include "model/solvers/rigid/shape.h"

#include <vector>

namespace kinetake::rigid {

struct ContactPoint {
    Vec3 point;
    Vec3 normal;  ///< The way in which the first shape is pushed.
    double depth = 0;
};

using Manifold = std::vector<ContactPoint>;

/// Shapes this near (m) touch, so that rounding leaves no gap under a body that starts at rest.
inline constexpr double touchingGap = 1e-7;

/// Where two shapes touch or overlap. One of them must be a body.
Manifold contactsBetween(const Shape& a, const Shape& b);

/// The places of the few that support a body as all do: the deepest, and those that differ most from it.
std::vector<std::size_t> chiefContacts(const Manifold& manifold);

}  // namespace kinetake::rigid
