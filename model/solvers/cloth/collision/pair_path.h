#pragma once

#include <array>
#include <span>

#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// One pair's straight path through a step, in double precision.
class PairPath {
public:
    PairPath(PairKind kind, std::span<const VertexIndex, 4> vertices, const Motion& motion);

    /// True only if the two sides provably never touch, and end at least `least` apart or no closer than
    /// they started. A direction that parts them at both ends of a straight path parts them all along it.
    bool staysApart(double least) const;
    /// The shortest vector from the second side to the first, at this share of the step.
    Vec3 apartAt(double share) const;

private:
    using Points = std::array<Vec3, 4>;

    Points pointsAt(double share) const;
    double separationAt(double share, Vec3 axis) const;
    bool partedBetween(double from, double to, double margin, int depth) const;

    PairKind kind_;
    Points start_, travel_;
};

}  // namespace kinetake::cloth
