#pragma once

#include "model/solvers/rigid/narrow_phase.h"

namespace kinetake::rigid {

/// The vertex–face and edge–edge contacts of two polyhedra, which need not be convex.
Manifold polyhedronContacts(const Shape& a, const Shape& b);

}  // namespace kinetake::rigid
