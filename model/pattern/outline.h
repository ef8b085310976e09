#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/core/vec3.h"

// Curves in a pattern's plane. Their points have z = 0.

namespace kinetake {

/// Turned a quarter anticlockwise.
inline Vec3 leftOf(Vec3 direction) {
    return {-direction.y, direction.x, 0};
}

/// Positive if it runs anticlockwise.
double signedArea(std::span<const Vec3> polygon);
bool isInsidePolygon(Vec3 point, std::span<const Vec3> polygon);

/// An open line of at least one point, with places on it given as fractions of its length.
class Polyline {
public:
    struct Nearest {
        Vec3 point;
        double fraction = 0, distance = 0;
    };

    explicit Polyline(std::vector<Vec3> points);
    /// With the first point repeated at the end.
    static Polyline closed(std::span<const Vec3> polygon);

    const std::vector<Vec3>& points() const { return points_; }
    double length() const { return distances_.back(); }
    double fractionOf(std::size_t point) const { return length() > 0 ? distances_[point] / length() : 0; }
    Vec3 at(double fraction) const;
    Vec3 tangentAt(double fraction) const;
    Nearest nearestTo(Vec3 point) const;

private:
    std::vector<Vec3> points_;
    std::vector<double> distances_;
};

/// How an edge departs from its chord; it is straight by default. Points are in chord coordinates: (0, 0) is
/// the edge's start, (1, 0) its end, and +y is to its left. So a curve keeps its shape when its corners move.
struct EdgeShape {
    std::vector<Vec3> controls;  ///< One for a quadratic Bézier curve, or two for a cubic.
    std::vector<Vec3> through;   ///< The inner points of a polyline.
    double bulge = 0;            ///< Of an arc: the tangent of a quarter of its angle, anticlockwise.

    bool isStraight() const { return controls.empty() && through.empty() && bulge == 0; }
    /// From (0, 0) to (1, 0).
    std::vector<Vec3> trace() const;
    /// Of the mirror image, which runs from the image of the end to that of the start.
    EdgeShape mirrored() const;
    /// The same curve, run from its end to its start.
    EdgeShape reversed() const;

    friend bool operator==(const EdgeShape&, const EdgeShape&) = default;
};

/// A closed loop. Edge i runs from corner i to the next.
struct Outline {
    std::vector<Vec3> corners;
    std::vector<EdgeShape> shapes;  ///< One for each edge.

    static Outline straight(std::vector<Vec3> corners);

    std::size_t size() const { return corners.size(); }
    Vec3 endOf(std::size_t edge) const { return corners[(edge + 1) % size()]; }
    Vec3 fromChord(std::size_t edge, Vec3 point) const;
    Vec3 toChord(std::size_t edge, Vec3 point) const;
    Polyline trace(std::size_t edge) const;
    std::vector<Vec3> polygon() const;

    /// Its image in the line x = 0, running the same way round. See `mirroredCorner` and `mirroredEdge`.
    Outline mirrored() const;
    std::size_t mirroredCorner(std::size_t corner) const { return (size() - corner) % size(); }
    std::size_t mirroredEdge(std::size_t edge) const { return size() - 1 - edge; }
    /// The same loop the other way round, from the same corner.
    Outline reversed() const;

    /// Puts a corner at this fraction of the edge's length, and keeps the curve.
    void split(std::size_t edge, double fraction);
    /// Joins it to its image in one of its edges, which is left out. That edge's end becomes corner 0, and
    /// the other edges follow in their order.
    Outline unfolded(std::size_t edge) const;

    friend bool operator==(const Outline&, const Outline&) = default;
};

/// The polygon moved outward by this distance, with mitred corners. It runs anticlockwise.
std::vector<Vec3> offsetPolygon(std::span<const Vec3> polygon, double distance);

}  // namespace kinetake
