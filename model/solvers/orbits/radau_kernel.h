#pragma once

#include <array>
#include <span>

#include "model/solvers/orbits/bodies.h"

// Newton's gravity at all the nodes of a Gauss–Radau step at once, with a node in each lane of a vector.
// A few bodies can't fill vectors, and one node after another would leave the processor waiting.

namespace kinetake::orbits {

inline constexpr std::size_t radauNodes = 8;

struct alignas(64) AtNodes : std::array<double, radauNodes> {};
/// By axis.
using VectorAtNodes = std::array<AtNodes, 3>;

struct NodeRule {
    AtNodes shares;
    /// How far the acceleration at each node moves a body by the time of every node, in a step of 1.
    std::array<AtNodes, radauNodes> travels;
};

struct NodeSweep {
    const NodeRule& rule;
    const Bodies& bodies;
    std::span<const Vec3> positionRests;
    double step, gravitation, softening;
};

/// Moves the bodies by their accelerations, and replaces those by the ones found there. Returns the
/// largest change. The scratch holds two items for each body.
double sweepNodes(const NodeSweep& sweep, std::span<VectorAtNodes> accelerations,
                  std::span<VectorAtNodes> scratch);

}  // namespace kinetake::orbits
