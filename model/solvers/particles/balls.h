#pragma once

#include "model/solvers/particles/subsolver.h"

namespace kinetake {

/// Every set of balls in the scene, since those of different sets collide too.
std::unique_ptr<Subsolver> makeBalls();

}  // namespace kinetake
