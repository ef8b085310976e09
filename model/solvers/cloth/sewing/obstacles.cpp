#include "model/solvers/cloth/sewing/obstacles.h"

namespace kinetake::cloth {

void Obstacles::add(std::span<const Vec3> points, std::span<const Triangle> triangles) {
    const auto first = static_cast<VertexIndex>(points_.size());
    for (const Vec3& point : points) points_.push_back({point.as<float>()});
    for (const auto& [a, b, c] : triangles) triangles_.push_back({first + a, first + b, first + c});
}

void Obstacles::build() {
    if (triangles_.empty()) return;
    bvh_.emplace(triangles_, points_);
    Team::gather(1, [&](Team& team) { bvh_->refit(team, true); });
}

bool Obstacles::isWithin(Vec3 point, double reach) const {
    return bvh_ && bvh_->nearest(point.as<float>(), static_cast<float>(reach)).triangle != TriangleBvh::none;
}

bool Obstacles::encloses(Vec3 point) const {
    return bvh_ && std::abs(bvh_->windingNumberAt(point.as<float>())) > 0.5F;
}

std::vector<double> Obstacles::topsBetween(Vec3 a, Vec3 b) const {
    constexpr double leastGap = 0.03, anyHeight = 1e6;
    if (!bvh_) return {};
    const Vec3 level{b.x - a.x, 0, b.z - a.z}, normal{level.z, 0, -level.x}, upright{0, anyHeight, 0};
    std::vector<Range> spans;
    bvh_->forEachOverlap((componentMin(a, b) - upright).as<float>(),
                         (componentMax(a, b) + upright).as<float>(), [&](std::uint32_t triangle) {
                             const TriangleCorners corners = bvh_->corners(triangle);
                             Range span{infinity, -infinity};
                             for (std::size_t k = 0; k < 3; ++k) {
                                 const Vec3 from = corners[k], to = corners[(k + 1) % 3];
                                 const double before = dot(from - a, normal), after = dot(to - a, normal);
                                 if ((before > 0) == (after > 0)) continue;
                                 const Vec3 point = from + (to - from) * (before / (before - after));
                                 if (dot(point - a, level) > 0 && dot(point - b, level) < 0)
                                     span = {std::min(span.low, point.y), std::max(span.high, point.y)};
                             }
                             if (span.low <= span.high) spans.push_back(span);
                             return true;
                         });
    std::ranges::sort(spans, {}, &Range::low);
    std::vector<double> tops;
    for (const auto& [low, high] : spans) {
        if (tops.empty() || low > tops.back() + leastGap) tops.push_back(high);
        tops.back() = std::max(tops.back(), high);
    }
    return tops;
}

}  // namespace kinetake::cloth
