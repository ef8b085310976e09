#pragma once

#include "model/solvers/particles/subsolver.h"

namespace kinetake {

std::unique_ptr<Subsolver> makeMovers(ObjectId id);
std::unique_ptr<Subsolver> makeWalkers(ObjectId id);

/// One-dimensional Perlin noise: smooth, within ±1, and zero at integers.
double perlinNoise(Random lattice, double x);

}  // namespace kinetake
