#pragma once

#include <cstddef>
#include <span>

#include "model/frame/frame.h"

namespace kinetake::test {

/// How often an edge of one of the frame's meshes pierces a triangle that it shares no vertex with, at least
/// one of the two being cloth. It uses none of the solver's geometry, so that it can judge the solver.
std::size_t countCrossings(const Frame& frame);

/// The straight path of a point through a step.
struct PointPath {
    Vec3 from, to;
};

/// Whether a vertex and a triangle, or two edges, touch at some instant. They can only while all four points
/// lie in a plane, so it looks at the roots of that cubic: a method that the solver doesn't use.
bool touchOnTheWay(const std::array<PointPath, 4>& points, bool twoEdges);

/// How many such pairs touch that share no vertex and are not both of colliders, which are numbered after
/// the cloth's vertices.
std::size_t countTouchesOnTheWay(std::span<const PointPath> paths, std::span<const Triangle> triangles,
                                 std::size_t clothVertices);

}  // namespace kinetake::test
