#pragma once

#include "model/solvers/particles/part.h"

namespace kinetake {

std::unique_ptr<Subsolver> makePendulum(ObjectId id);

}  // namespace kinetake
