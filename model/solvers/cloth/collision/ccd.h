#pragma once

#include <array>
#include <span>

#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// Continuous collision detection (CCD) for one pair on its straight path through a step, in double
/// precision. It is conservative: it bisects the step until each part has a separating axis.
class PairCcd {
public:
    PairCcd(PairKind kind, std::span<const VertexIndex, 4> vertices, const Motion& motion);

    /// True only if the two sides provably never touch, and end at least `least` apart or no closer than
    /// they started. An axis that separates them at both ends of a straight path separates them all along
    /// it.
    bool isCollisionFree(double least) const;
    /// The shortest vector from the second side to the first, at this fraction of the step.
    Vec3 closestVectorAt(double fraction) const;

private:
    using Points = std::array<Vec3, 4>;

    Points pointsAt(double fraction) const;
    double separationAt(double fraction, Vec3 axis) const;
    bool separatedBetween(double from, double to, double margin, int depth) const;

    PairKind kind_;
    Points start_, displacement_;
};

}  // namespace kinetake::cloth
