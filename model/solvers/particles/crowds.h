#pragma once

#include "model/solvers/particles/part.h"

namespace kinetake {

std::unique_ptr<Part> makeMovers(ObjectId id);
std::unique_ptr<Part> makeWalkers(ObjectId id);

/// Perlin's gradient noise in one dimension: smooth, within ±1, and zero at whole numbers.
double perlinNoise(Random lattice, double x);

}  // namespace kinetake
