#include "model/mannequin/implicit.h"

namespace kinetake::figure {

double smoothUnion(double a, double b, double reach) {
    const double overlap = std::max(reach - std::abs(a - b), 0.0) / reach;
    return std::min(a, b) - overlap * overlap * overlap * reach / 6;
}

double ellipsoidDistance(Vec3 point, Vec3 radii) {
    const Vec3 inverse{1 / radii.x, 1 / radii.y, 1 / radii.z}, unit = componentProduct(point, inverse);
    const double level = length(unit), slope = length(componentProduct(unit, inverse));
    return slope > 0 ? level * (level - 1) / slope : -smallestComponent(radii);
}

double capsuleDistance(Vec3 point, Vec3 from, double fromRadius, Vec3 to, double toRadius) {
    const Vec3 axis = to - from;
    const double along = std::clamp(dot(point - from, axis) / squaredLength(axis), 0.0, 1.0);
    return length(point - from - axis * along) - fromRadius - (toRadius - fromRadius) * along;
}

Loft::Loft(Style style, std::initializer_list<Section> sections)
    : style_(style), low_(sections.begin()->y), high_(std::data(sections)[sections.size() - 1].y) {
    // Blurring the polyline rounds each corner over about the distance from one section to the next.
    constexpr std::size_t samplesPerSection = 16;
    constexpr int blurPasses = 70;
    bounds_.resize(samplesPerSection * sections.size());
    const std::size_t last = bounds_.size() - 1;
    const Section* below = sections.begin();
    for (std::size_t k = 0; k <= last; ++k) {
        const double y = std::lerp(low_, high_, static_cast<double>(k) / static_cast<double>(last));
        while (below[1].y < y) ++below;
        const Section &a = below[0], &b = below[1];
        const double t = (y - a.y) / (b.y - a.y);
        bounds_[k] = {std::lerp(a.lowX, b.lowX, t), std::lerp(a.highX, b.highX, t),
                      std::lerp(a.lowZ, b.lowZ, t), std::lerp(a.highZ, b.highZ, t)};
    }
    for (int pass = 0; pass < blurPasses; ++pass) {
        const auto old = bounds_;
        for (std::size_t k = 0; k <= last; ++k) {
            const auto &before = old[k > 0 ? k - 1 : 0], &after = old[std::min(k + 1, last)];
            for (std::size_t side = 0; side < 4; ++side)
                bounds_[k][side] = (before[side] + 2 * old[k][side] + after[side]) / 4;
        }
    }
}

double Loft::distance(Vec3 point) const {
    const double y = std::clamp(point.y, low_, high_);
    const double place = (y - low_) / (high_ - low_) * static_cast<double>(bounds_.size() - 1);
    const std::size_t k = std::min(static_cast<std::size_t>(place), bounds_.size() - 2);
    const auto bound = [&](std::size_t side) {
        return bounds_[k][side] +
               (bounds_[k + 1][side] - bounds_[k][side]) * (place - static_cast<double>(k));
    };
    const Vec3 radii{(bound(1) - bound(0)) / 2, point.y < y ? style_.lowDome : style_.highDome,
                     (bound(3) - bound(2)) / 2};
    Vec3 offset = point - Vec3{bound(0) + radii.x, y, bound(2) + radii.z};
    const double u = offset.x * offset.x / (radii.x * radii.x), v = offset.z * offset.z / (radii.z * radii.z);
    if (style_.squareness > 0 && u + v > 0) {
        const double shrink = std::sqrt(1 + style_.squareness * (std::sqrt(u * u + v * v) / (u + v) - 1));
        offset = componentProduct(offset, {shrink, 1, shrink});
    }
    return ellipsoidDistance(offset, radii);
}

}  // namespace kinetake::figure
