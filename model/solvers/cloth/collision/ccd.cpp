#include "model/solvers/cloth/collision/ccd.h"

#include "model/core/units.h"
#include "model/geometry/proximity.h"

namespace kinetake::cloth {
namespace {

constexpr int deepestBisection = 5;

Vec3 fromTriangle(Vec3 point, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 weights = nearestWeights({a, b, c}, point);
    return (point - a) * weights.x + (point - b) * weights.y + (point - c) * weights.z;
}

}  // namespace

PairCcd::PairCcd(PairKind kind, std::span<const VertexIndex, 4> vertices, const Motion& motion)
    : kind_(kind) {
    for (std::size_t k = 0; k < 4; ++k) {
        start_[k] = motion.base[vertices[k]].xyz.as<double>();
        displacement_[k] = motion.end[vertices[k]].xyz.as<double>() - start_[k];
    }
}

PairCcd::Points PairCcd::pointsAt(double fraction) const {
    Points points;
    for (std::size_t k = 0; k < 4; ++k) points[k] = start_[k] + displacement_[k] * fraction;
    return points;
}

Vec3 PairCcd::closestVectorAt(double fraction) const {
    const auto [a, b, c, d] = pointsAt(fraction);
    return kind_ == PairKind::EdgeEdge ? gapBetweenSegments(a, b, c, d) : fromTriangle(a, b, c, d);
}

double PairCcd::separationAt(double fraction, Vec3 axis) const {
    const Points points = pointsAt(fraction);
    double first = infinity, second = -infinity;
    for (std::size_t k = 0; k < 4; ++k) {
        if (k < static_cast<std::size_t>(kind_)) {
            first = std::min(first, dot(points[k], axis));
        } else {
            second = std::max(second, dot(points[k], axis));
        }
    }
    return first - second;
}

bool PairCcd::separatedBetween(double from, double to, double margin, int depth) const {
    const double middle = (from + to) / 2;
    const Vec3 apart = closestVectorAt(middle);
    const double distance = length(apart);
    if (!(distance > margin)) return false;
    if (std::min(separationAt(from, apart / distance), separationAt(to, apart / distance)) > margin)
        return true;
    return depth > 0 && separatedBetween(from, middle, margin, depth - 1) &&
           separatedBetween(middle, to, margin, depth - 1);
}

bool PairCcd::isCollisionFree(double least) const {
    least = std::min(least, length(closestVectorAt(0)));
    return length(closestVectorAt(1)) >= least && separatedBetween(0, 1, least / 4, deepestBisection);
}

}  // namespace kinetake::cloth
