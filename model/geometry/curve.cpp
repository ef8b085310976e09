#include "model/geometry/curve.h"

namespace kinetake {
namespace {

double knotInterval(Vec3 from, Vec3 to) {
    return std::sqrt(length(to - from));
}

Vec3 knotTangent(Vec3 before, Vec3 point, Vec3 after) {
    const double in = knotInterval(before, point), out = knotInterval(point, after);
    return (point - before) / in + (after - point) / out - (after - before) / (in + out);
}

}  // namespace

std::vector<Vec3> smoothCurveThrough(std::span<const Vec3> points, int steps) {
    std::vector<Vec3> knots;
    for (const Vec3& point : points) {
        if (knots.empty() || squaredLength(point - knots.back()) > 0) knots.push_back(point);
    }
    if (knots.size() < 2) return knots;

    const std::size_t last = knots.size() - 1;
    const bool closed = knots.front() == knots.back();
    const Vec3 before = closed ? knots[last - 1] : 2 * knots[0] - knots[1];
    const Vec3 after = closed ? knots[1] : 2 * knots[last] - knots[last - 1];
    std::vector<Vec3> curve;
    for (std::size_t k = 0; k < last; ++k) {
        const Vec3 from = knots[k], to = knots[k + 1];
        const double interval = knotInterval(from, to);
        const Vec3 leaving = knotTangent(k > 0 ? knots[k - 1] : before, from, to) * interval;
        const Vec3 arriving = knotTangent(from, to, k + 1 < last ? knots[k + 2] : after) * interval;
        for (int step = 0; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            curve.push_back(from + (to - from) * (t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
                            arriving * (t * t * (1 - t)));
        }
    }
    curve.push_back(knots.back());
    return curve;
}

}  // namespace kinetake
