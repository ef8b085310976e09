#include "model/geometry/triangulator.h"

namespace kinetake {
namespace {

/// Files round their numbers, so corners on one line turn by a little.
constexpr double straightSine = 1e-4;

}  // namespace

/// The sine of the turn at `b`, positive where the polygon is convex.
double Triangulator::turn(VertexIndex a, VertexIndex b, VertexIndex c) const {
    return dot(normal_, cross(normalized(corners_[b] - corners_[a]), normalized(corners_[c] - corners_[b])));
}

bool Triangulator::isEar(VertexIndex tip) {
    const VertexIndex a = before_[tip], c = after_[tip];
    ++work_;
    if (turn(a, tip, c) <= straightSine) return false;
    const auto within = [&](Vec3 point, VertexIndex from, VertexIndex to) {
        const Vec3 side = corners_[to] - corners_[from];
        return dot(normal_, cross(side, point - corners_[from])) >= -straightSine * squaredLength(side) / 8;
    };
    work_ += dents_.size();
    return std::ranges::none_of(dents_, [&](VertexIndex dent) {
        const Vec3 point = corners_[dent];
        // A polygon that is bridged to a hole visits some points twice.
        if (clipped_[dent] || point == corners_[a] || point == corners_[tip] || point == corners_[c])
            return false;
        return within(point, c, a) && within(point, a, tip) && within(point, tip, c);
    });
}

std::span<const Triangle> Triangulator::cut(std::span<const Vec3> corners) {
    const auto count = static_cast<VertexIndex>(corners.size());
    corners_ = corners;
    before_.resize(count);
    after_.resize(count);
    clipped_.assign(count, false);
    dents_.clear();
    triangles_.clear();
    normal_ = {};
    for (VertexIndex k = 0; k < count; ++k) {
        before_[k] = (k + count - 1) % count;
        after_[k] = (k + 1) % count;
        normal_ += cross(corners[k] - corners[0], corners[after_[k]] - corners[0]);
    }
    normal_ = normalized(normal_);
    // Only a corner that is not convex can lie inside an ear.
    for (VertexIndex k = 0; k < count; ++k) {
        if (turn(before_[k], k, after_[k]) <= straightSine) dents_.push_back(k);
    }

    VertexIndex tip = 1;
    for (VertexIndex left = count; left > 3; --left) {
        // A polygon that crosses itself may have no ear; then any corner will do.
        for (VertexIndex tried = 0; tried < left && !isEar(tip); ++tried) tip = after_[tip];
        const VertexIndex a = before_[tip], c = after_[tip];
        triangles_.push_back({a, tip, c});
        clipped_[tip] = true;
        after_[a] = c;
        before_[c] = a;
        // Skipping a corner goes round the polygon, which gives fatter triangles than a fan.
        tip = left > 4 ? after_[c] : c;
    }
    triangles_.push_back({before_[tip], tip, after_[tip]});
    return triangles_;
}

}  // namespace kinetake
