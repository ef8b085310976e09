#pragma once

#include <cstddef>

#include "model/frame/frame.h"

namespace kinetake::test {

/// How often an edge of one of the frame's meshes pierces a triangle that it shares no vertex with, at least
/// one of the two being cloth. It uses none of the solver's geometry, so that it can judge the solver.
std::size_t countCrossings(const Frame& frame);

}  // namespace kinetake::test
