#include "model/pattern/outline.h"

#include <polyclipping/clipper.hpp>

#include "model/geometry/proximity.h"

namespace kinetake {
namespace {

/// A 1 m curve is then within a fraction of a millimetre.
constexpr int stepsPerCurve = 48;

Vec3 between(Vec3 a, Vec3 b, double fraction) {
    return a + (b - a) * fraction;
}

/// De Casteljau's method: the control polygons of the curve's two parts.
std::array<std::vector<Vec3>, 2> splitBezier(std::vector<Vec3> points, double t) {
    std::array<std::vector<Vec3>, 2> parts;
    for (; !points.empty(); points.pop_back()) {
        parts[0].push_back(points.front());
        parts[1].insert(parts[1].begin(), points.back());
        for (std::size_t k = 0; k + 1 < points.size(); ++k) points[k] = between(points[k], points[k + 1], t);
    }
    return parts;
}

std::vector<Vec3> withChordEnds(std::vector<Vec3> points) {
    points.insert(points.begin(), Vec3{});
    points.push_back({1, 0, 0});
    return points;
}

Vec3 bezierAt(std::span<const Vec3> controls, double t) {
    const double s = 1 - t;
    if (controls.size() == 1) return controls[0] * (2 * s * t) + Vec3{t * t, 0, 0};
    return controls[0] * (3 * s * s * t) + controls[1] * (3 * s * t * t) + Vec3{t * t * t, 0, 0};
}

Vec3 arcAt(double bulge, double t) {
    const double angle = 4 * std::atan(bulge), turn = (t - 1) * angle / 2;
    return Vec3{std::cos(turn), std::sin(turn), 0} * (std::sin(t * angle / 2) / std::sin(angle / 2));
}

EdgeShape runBackwards(EdgeShape shape, double side) {
    for (std::vector<Vec3>* points : {&shape.controls, &shape.through}) {
        std::ranges::reverse(*points);
        for (Vec3& point : *points) point = {1 - point.x, side * point.y, 0};
    }
    shape.bulge = side * shape.bulge + 0.0;
    return shape;
}

}  // namespace

double signedArea(std::span<const Vec3> polygon) {
    double twice = 0;
    for (std::size_t k = 0; k < polygon.size(); ++k)
        twice += cross(polygon[k], polygon[(k + 1) % polygon.size()]).z;
    return twice / 2;
}

bool isInsidePolygon(Vec3 point, std::span<const Vec3> polygon) {
    bool inside = false;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Vec3 a = polygon[k], b = polygon[(k + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < between(a, b, (point.y - a.y) / (b.y - a.y)).x)
            inside = !inside;
    }
    return inside;
}

Polyline::Polyline(std::vector<Vec3> points) : points_(std::move(points)), distances_(points_.size()) {
    for (std::size_t k = 1; k < points_.size(); ++k)
        distances_[k] = distances_[k - 1] + std::sqrt(squaredLength(points_[k] - points_[k - 1]));
}

Polyline Polyline::closed(std::span<const Vec3> polygon) {
    std::vector<Vec3> points(polygon.begin(), polygon.end());
    points.push_back(polygon.front());
    return Polyline(std::move(points));
}

Vec3 Polyline::at(double fraction) const {
    const double distance = std::max(fraction, 0.0) * length();
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
    if (next == points_.size()) return points_.back();
    return between(points_[next - 1], points_[next],
                   (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

Vec3 Polyline::tangentAt(double fraction) const {
    constexpr double reach = 0.01;
    return normalized(at(fraction + reach) - at(fraction - reach));
}

Polyline::Nearest Polyline::nearestTo(Vec3 point) const {
    Nearest best{points_[0], 0, squaredLength(point - points_[0])};
    for (std::size_t k = 1; k < points_.size(); ++k) {
        const double along = nearestFraction(point - points_[k - 1], points_[k] - points_[k - 1]);
        const Vec3 foot = between(points_[k - 1], points_[k], along);
        if (const double squared = squaredLength(point - foot); squared < best.distance)
            best = {foot, std::lerp(fractionOf(k - 1), fractionOf(k), along), squared};
    }
    best.distance = std::sqrt(best.distance);
    return best;
}

std::vector<Vec3> EdgeShape::trace() const {
    if (controls.empty() && bulge == 0) return withChordEnds(through);
    // A full circle gets four times the steps.
    const int steps = stepsPerCurve * (1 + static_cast<int>(2 * std::atan(std::abs(bulge))));
    std::vector<Vec3> points;
    for (int k = 1; k < steps; ++k) {
        const double t = static_cast<double>(k) / steps;
        points.push_back(controls.empty() ? arcAt(bulge, t) : bezierAt(controls, t));
    }
    return withChordEnds(std::move(points));
}

EdgeShape EdgeShape::mirrored() const {
    return runBackwards(*this, 1);
}

EdgeShape EdgeShape::reversed() const {
    return runBackwards(*this, -1);
}

Outline Outline::straight(std::vector<Vec3> corners) {
    std::vector<EdgeShape> shapes(corners.size());
    return {std::move(corners), std::move(shapes)};
}

Vec3 Outline::fromChord(std::size_t edge, Vec3 point) const {
    const Vec3 chord = endOf(edge) - corners[edge];
    return corners[edge] + chord * point.x + leftOf(chord) * point.y;
}

Vec3 Outline::toChord(std::size_t edge, Vec3 point) const {
    const Vec3 chord = endOf(edge) - corners[edge], offset = point - corners[edge];
    if (chord == Vec3{}) return {};
    return Vec3{dot(offset, chord), dot(offset, leftOf(chord)), 0} / squaredLength(chord);
}

Polyline Outline::trace(std::size_t edge) const {
    std::vector<Vec3> points = shapes[edge].trace();
    for (Vec3& point : points) point = fromChord(edge, point);
    points.back() = endOf(edge);
    return Polyline(std::move(points));
}

std::vector<Vec3> Outline::polygon() const {
    std::vector<Vec3> points;
    for (std::size_t edge = 0; edge < size(); ++edge) {
        const Polyline line = trace(edge);
        points.insert(points.end(), line.points().begin(), line.points().end() - 1);
    }
    return points;
}

Outline Outline::mirrored() const {
    Outline image = *this;
    for (std::size_t k = 0; k < size(); ++k) {
        image.corners[mirroredCorner(k)] = {0 - corners[k].x, corners[k].y, 0};
        image.shapes[mirroredEdge(k)] = shapes[k].mirrored();
    }
    return image;
}

Outline Outline::reversed() const {
    Outline back = *this;
    for (std::size_t k = 0; k < size(); ++k) {
        back.corners[mirroredCorner(k)] = corners[k];
        back.shapes[mirroredEdge(k)] = shapes[k].reversed();
    }
    return back;
}

void Outline::split(std::size_t edge, double fraction) {
    const Polyline line = trace(edge);
    const EdgeShape whole = shapes[edge];
    Vec3 corner = line.at(fraction);
    std::array<EdgeShape, 2> parts;  // With their points in the plane, at first.
    std::size_t passed = 1;
    while (passed + 1 < line.points().size() && line.fractionOf(passed) < fraction) ++passed;
    if (!whole.controls.empty()) {
        std::vector<Vec3> hull = withChordEnds(whole.controls);
        for (Vec3& point : hull) point = fromChord(edge, point);
        const double within = (fraction - line.fractionOf(passed - 1)) /
                              (line.fractionOf(passed) - line.fractionOf(passed - 1));
        const auto halves = splitBezier(hull, (static_cast<double>(passed - 1) + within) / stepsPerCurve);
        corner = halves[1].front();
        for (std::size_t k = 0; k < 2; ++k)
            parts[k].controls.assign(halves[k].begin() + 1, halves[k].end() - 1);
    } else if (whole.bulge != 0) {
        corner = fromChord(edge, arcAt(whole.bulge, fraction));
        parts[0].bulge = std::tan(std::atan(whole.bulge) * fraction);
        parts[1].bulge = std::tan(std::atan(whole.bulge) * (1 - fraction));
    } else {
        const auto cut = line.points().begin() + static_cast<std::ptrdiff_t>(passed);
        parts[0].through.assign(line.points().begin() + 1, cut);
        parts[1].through.assign(cut, line.points().end() - 1);
    }
    const auto next = static_cast<std::ptrdiff_t>(edge + 1);
    corners.insert(corners.begin() + next, corner);
    shapes.emplace(shapes.begin() + next);
    for (std::size_t k = 0; k < 2; ++k) {
        for (Vec3& point : parts[k].controls) point = toChord(edge + k, point);
        for (Vec3& point : parts[k].through) point = toChord(edge + k, point);
        shapes[edge + k] = parts[k];
    }
}

Outline Outline::unfolded(std::size_t edge) const {
    Outline whole;
    for (std::size_t k = 1; k < size(); ++k) {
        whole.corners.push_back(corners[(edge + k) % size()]);
        whole.shapes.push_back(shapes[(edge + k) % size()]);
    }
    for (std::size_t k = size(); k > 1; --k) {
        const Vec3 corner = toChord(edge, corners[(edge + k) % size()]);
        whole.corners.push_back(fromChord(edge, {corner.x, -corner.y, 0}));
        whole.shapes.push_back(shapes[(edge + k - 1) % size()].mirrored());
    }
    return whole;
}

std::vector<Vec3> offsetPolygon(std::span<const Vec3> polygon, double distance) {
    constexpr double unitsPerMetre = 1e6, longestMitre = 2;
    ClipperLib::Path path;
    for (const Vec3& point : polygon)
        path.emplace_back(std::llround(point.x * unitsPerMetre), std::llround(point.y * unitsPerMetre));
    ClipperLib::ClipperOffset offset(longestMitre);
    offset.AddPath(path, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths loops;
    offset.Execute(loops, distance * unitsPerMetre);
    std::vector<Vec3> outer;
    if (loops.empty()) return outer;
    for (const ClipperLib::IntPoint& point : *std::ranges::max_element(loops, {}, ClipperLib::Area))
        outer.push_back(Vec3{static_cast<double>(point.X), static_cast<double>(point.Y), 0} / unitsPerMetre);
    return outer;
}

}  // namespace kinetake
