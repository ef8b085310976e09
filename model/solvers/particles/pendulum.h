#pragma once

#include "model/solvers/particles/part.h"

namespace kinetake {

std::unique_ptr<Part> makePendulum(ObjectId id);

}  // namespace kinetake
