// When cloth that has no room lets a collider through, rather than stretch without limit.
#pragma once

#include "model/solvers/cloth/collision/bodies.h"

namespace kinetake::cloth {

/// A cloth vertex, and the body that it has stopped keeping out of.
struct Yielding {
    VertexIndex vertex = 0;
    std::uint32_t body = 0;
};

/// At the step's start, so that one step's blow, which the next steps spread, doesn't count.
bool isFarOverstretched(VertexIndex vertex, const Assembly& assembly, const Motion& motion);

/// Whether a neighbour deep below the plane pulls the vertex after it. One that is below already needs only
/// to be taut.
bool isDraggedThrough(const Plane& plane, VertexIndex vertex, const Assembly& assembly, const Motion& motion);

}  // namespace kinetake::cloth
