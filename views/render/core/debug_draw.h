#pragma once

#include <QColor>
#include <array>
#include <cstdint>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake {

class Projection;

/// sRGB with its opacity.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    /// From a `color` property.
    static Rgba of(Vec3 color, double opacity = 1);
    static Rgba of(const QColor& color);
    Rgba faded(double fraction) const { return {r, g, b, static_cast<std::uint8_t>(a * fraction)}; }
    QColor toQt() const { return {r, g, b, a}; }
};

/// Smooth lines, round dots and flat triangles in the world, drawn without lighting. Sizes are in logical
/// pixels. Lines of width 1 or less are much the cheapest.
struct DebugDraw {
    struct Vertex {
        Vec3f position;
        Rgba color;
        float size = 1;
    };

    std::vector<Vertex> lines;  ///< Two for each.
    std::vector<Vertex> dots;
    std::vector<Vertex> triangles;  ///< Three for each.

    void line(Vec3 from, Vec3 to, Rgba color, double width = 1) { line(from, to, color, color, width); }
    void line(Vec3 from, Vec3 to, Rgba fromColor, Rgba toColor, double width) {
        lines.push_back({from.as<float>(), fromColor, static_cast<float>(width)});
        lines.push_back({to.as<float>(), toColor, static_cast<float>(width)});
    }
    void dot(Vec3 centre, Rgba color, double diameter) {
        dots.push_back({centre.as<float>(), color, static_cast<float>(diameter)});
    }
    void triangle(const std::array<Vec3, 3>& corners, Rgba color) {
        for (const Vec3& corner : corners) triangles.push_back({corner.as<float>(), color});
    }
    void circle(Vec3 centre, Vec3 normal, double radius, Rgba color, double width = 1);
    /// The twelve edges of an axis-aligned box.
    void box(Vec3 low, Vec3 high, Rgba color, double width = 1);
    /// With a head that faces the camera.
    void arrow(const Projection& projection, Vec3 from, Vec3 to, Rgba color, double width = 2);

    bool empty() const { return lines.empty() && dots.empty() && triangles.empty(); }
};

/// Two directions of length 1 that are square to this one and to each other.
std::array<Vec3, 2> tangentBasis(Vec3 normal);

}  // namespace kinetake
