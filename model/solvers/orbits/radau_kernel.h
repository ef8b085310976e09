#pragma once

#include <array>
#include <span>

#include "model/solvers/orbits/bodies.h"

// Newtonian gravity at all the nodes of a Gauss–Radau step at once, with one node in each SIMD lane. A few
// bodies can't fill the lanes, and node-by-node evaluation would be bound by latency.

namespace kinetake::orbits {

inline constexpr std::size_t radauNodes = 8;

struct alignas(64) AtNodes : std::array<double, radauNodes> {};
/// By axis.
using VectorAtNodes = std::array<AtNodes, 3>;

struct NodeRule {
    AtNodes spacings;
    /// The displacement at every node for a unit acceleration at each node, in a step of 1.
    std::array<AtNodes, radauNodes> displacementWeights;
};

struct NodeSweep {
    const NodeRule& rule;
    const Bodies& bodies;
    std::span<const Vec3> positionCompensation;
    double step, gravitation, softening;
};

/// One corrector sweep: displaces the bodies by their accelerations, and evaluates new ones there. Returns
/// the largest change. The scratch holds two items for each body.
double sweepNodes(const NodeSweep& sweep, std::span<VectorAtNodes> accelerations,
                  std::span<VectorAtNodes> scratch);

}  // namespace kinetake::orbits
