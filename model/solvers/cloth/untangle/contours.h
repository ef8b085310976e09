#pragma once

#include "model/solvers/cloth/untangle/survey.h"

namespace kinetake::cloth {

/// Intersection contour minimisation (Volino and Magnenat-Thalmann 2006), in its global form. For each
/// crossing, the unit direction in which moving its first triangle shortens its whole contour fastest; zero
/// if there is none. Every crossing must have a segment.
std::vector<Vec3> contourDescents(std::span<const Crossing* const> crossings, std::span<const Float4> points);

}  // namespace kinetake::cloth
