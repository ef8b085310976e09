#include "model/pattern/drape_transfer.h"

#include <map>

#include "model/geometry/bvh.h"
#include "model/geometry/proximity.h"
#include "model/pattern/delaunay.h"

namespace kinetake {
namespace {

/// The mean value interpolation (Floater 2003) of values at a polygon's corners. It reproduces affine maps.
Vec3 interpolateInPolygon(Vec3 point, std::span<const Vec3> polygon, std::span<const Vec3> values) {
    Vec3 sum;
    double total = 0;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const std::size_t next = (k + 1) % polygon.size();
        const Vec3 a = polygon[k] - point, b = polygon[next] - point;
        const double first = length(a), second = length(b), spread = first * second + dot(a, b);
        if (spread < 1e-14) return (values[k] * second + values[next] * first) / (first + second);
        const double halfTangent = cross(a, b).z / spread;
        sum += (values[k] / first + values[next] / second) * halfTangent;
        total += halfTangent / first + halfTangent / second;
    }
    return sum / total;
}

/// For each vertex of the new outline, the way to its place in the old panel. Empty if no corner has one.
std::vector<Vec3> outlineShifts(const PanelDrape& drape, std::span<const Vec3> outline,
                                const PatternMesh::Piece& piece) {
    const std::span<const Vec3> old = std::span(drape.points).first(drape.corners.back());
    const Polyline oldLine = Polyline::closed(old), line = Polyline::closed(outline);
    // The two outlines cut the same curve by different chords.
    const double tolerance = 0.1 * oldLine.length() / static_cast<double>(old.size());
    std::map<std::size_t, Vec3> anchors;
    for (std::size_t corner = 0; corner < piece.edges.size(); ++corner) {
        const std::size_t v = piece.edges[corner][0] - piece.firstVertex;
        if (isInsidePolygon(outline[v], old) || oldLine.nearestTo(outline[v]).distance < tolerance) {
            anchors[v] = {};
        } else if (piece.edges.size() + 1 == drape.corners.size()) {
            anchors[v] = old[drape.corners[corner] % old.size()] - outline[v];
        }
    }
    std::vector<Vec3> shifts;
    for (std::size_t v = 0; v < outline.size() && !anchors.empty(); ++v) {
        const auto later = anchors.upper_bound(v);
        const auto next = later == anchors.end() ? anchors.begin() : later;
        const auto last = std::prev(later == anchors.begin() ? anchors.end() : later);
        const auto since = [&](std::size_t vertex) {
            return std::fmod(line.fractionOf(vertex) - line.fractionOf(last->first) + 1, 1);
        };
        const double fraction = next == last ? 0 : since(v) / since(next->first);
        const Vec3 moved = outline[v] + last->second + (next->second - last->second) * fraction;
        shifts.push_back((isInsidePolygon(moved, old) ? moved : oldLine.nearestTo(moved).point) - outline[v]);
    }
    return shifts;
}

/// The earlier mesh as a map from the pattern to the world.
class DrapedSurface {
public:
    DrapedSurface(const PanelDrape& drape, std::vector<Triangle> triangles)
        : drape_(drape), triangles_(std::move(triangles)), bvh_(boxes()) {}

    /// A point outside goes to the nearest inside.
    Vec3 positionOf(Vec3 point) const {
        constexpr int mostDoublings = 32;
        for (int doubling = 0; doubling < mostDoublings; ++doubling) {
            const double reach = std::ldexp(1e-6, doubling);
            double least = reach;
            std::optional<Vec3> position;
            bvh_.forEachOverlap(Aabb::around(point, reach), [&](std::size_t t) {
                const TriangleCorners flat = cornersOf(t, drape_.points);
                const Vec3 weights = nearestWeights(flat, point);
                if (const double distance = length(blend(flat, weights) - point); distance < least) {
                    least = distance;
                    position = blend(cornersOf(t, drape_.positions), weights);
                }
            });
            if (position) return *position;
        }
        return drape_.positions[0];
    }

private:
    static Vec3 blend(const TriangleCorners& corners, Vec3 weights) {
        return corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z;
    }
    TriangleCorners cornersOf(std::size_t t, const PointList& points) const {
        return {points[triangles_[t][0]], points[triangles_[t][1]], points[triangles_[t][2]]};
    }
    std::vector<Aabb> boxes() const {
        std::vector<Aabb> all(triangles_.size());
        for (std::size_t t = 0; t < all.size(); ++t) all[t] = Aabb::of(cornersOf(t, drape_.points));
        return all;
    }

    const PanelDrape& drape_;
    std::vector<Triangle> triangles_;
    Bvh bvh_;
};

}  // namespace

PanelDrape drapeOf(const PatternMesh& mesh, const PatternMesh::Piece& piece,
                   std::span<const Vec3f> positions) {
    PanelDrape drape;
    for (VertexIndex v = piece.firstVertex; v < piece.endVertex; ++v) {
        drape.points.push_back(mesh.points[v]);
        drape.positions.push_back(positions[v].as<double>());
    }
    for (const Indices& edge : piece.edges) drape.corners.push_back(edge[0] - piece.firstVertex);
    drape.corners.push_back(piece.outlineCount);
    return drape;
}

std::vector<Vec3> transferDrape(const PanelDrape& drape, const PatternMesh& mesh,
                                const PatternMesh::Piece& piece) {
    if (drape.empty()) return {};
    std::vector<Edge> boundary(drape.corners.back());
    for (VertexIndex v = 0; v < boundary.size(); ++v) boundary[v] = {v, (v + 1) % drape.corners.back()};
    std::vector<Triangle> triangles = triangulatePlane(drape.points, boundary).triangles;
    if (triangles.empty()) return {};
    const std::span<const Vec3> points = mesh.pointsOf(piece), outline = points.first(piece.outlineCount);
    const std::vector<Vec3> shifts = outlineShifts(drape, outline, piece);
    if (shifts.empty()) return {};

    const DrapedSurface surface(drape, std::move(triangles));
    std::vector<Vec3> positions(points.size());
    for (std::size_t v = 0; v < points.size(); ++v)
        positions[v] = surface.positionOf(
            points[v] + (v < shifts.size() ? shifts[v] : interpolateInPolygon(points[v], outline, shifts)));
    return positions;
}

}  // namespace kinetake
