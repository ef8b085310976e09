#include "views/render/core/debug_draw.h"

#include "views/render/core/camera.h"

namespace kinetake {

Rgba Rgba::of(Vec3 color, double opacity) {
    const auto byte = [](double fraction) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(fraction, 0.0, 1.0) * 255));
    };
    return {byte(color.x), byte(color.y), byte(color.z), byte(opacity)};
}

Rgba Rgba::of(const QColor& color) {
    return of({color.redF(), color.greenF(), color.blueF()}, color.alphaF());
}

std::array<Vec3, 2> tangentBasis(Vec3 normal) {
    normal = normalized(normal);
    const Vec3 first = normalized(cross(std::abs(normal.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{0, 0, 1}, normal));
    return {first, cross(normal, first)};
}

void DebugDraw::circle(Vec3 centre, Vec3 normal, double radius, Rgba color, double width) {
    constexpr int segments = 64;
    const std::array<Vec3, 2> across = tangentBasis(normal);
    const auto at = [&](int k) {
        const double angle = 2 * std::numbers::pi * k / segments;
        return centre + (across[0] * std::cos(angle) + across[1] * std::sin(angle)) * radius;
    };
    for (int k = 0; k < segments; ++k) line(at(k), at(k + 1), color, width);
}

void DebugDraw::box(Vec3 low, Vec3 high, Rgba color, double width) {
    const Aabb bounds{low, high};
    for (unsigned k = 0; k < 8; ++k) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if (!(k & axis)) line(bounds.corner(k), bounds.corner(k | axis), color, width);
        }
    }
}

void DebugDraw::arrow(const Projection& projection, Vec3 from, Vec3 to, Rgba color, double width) {
    const double span = length(to - from);
    if (!(span > 0)) return;
    const Vec3 along = (to - from) / span;
    const double head = std::min(0.45 * span, (6 + 3 * width) * projection.metresPerPixel(to));
    const Vec3 base = to - along * head;
    const Vec3 side = normalized(cross(along, projection.forward())) * (0.42 * head);
    line(from, base, color, width);
    triangle({to, base + side, base - side}, color);
}

}  // namespace kinetake
