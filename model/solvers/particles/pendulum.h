#pragma once

#include "model/solvers/particles/subsolver.h"

namespace kinetake {

std::unique_ptr<Subsolver> makePendulum(ObjectId id);

}  // namespace kinetake
