#include "model/pattern/panel_mesher.h"

#include "model/core/union_find.h"
#include "model/geometry/bvh.h"
#include "model/geometry/proximity.h"
#include "model/pattern/delaunay.h"

namespace kinetake {
namespace {

/// In spacings: how far inner vertices keep from the outline and from fold lines.
constexpr double innerMargin = 0.55;
constexpr int smoothingPasses = 3;

/// Samples the outline, holes and fold lines, fills the rest with a hexagonal lattice, and smooths that.
class PanelMesher {
public:
    PanelMesher(const Panel& panel, double spacing) : panel_(panel), spacing_(spacing) {}

    Status run(std::span<const EdgeSamples> edges, PatternMesh& mesh) {
        std::vector<Indices> edgeVertices = addLoop(edges);
        const auto outlineCount = static_cast<VertexIndex>(points_.size());
        for (const PanelHole& hole : panel_.holes) addHole(hole.outline);
        // The two sides of a slit coincide until they are parted.
        if (triangulatePlane(points_, boundary_).blocked) partTouchingEdges();
        for (const FoldLine& line : panel_.foldLines) addFoldLine(line);
        const std::size_t fixedCount = points_.size();
        addLattice();

        Triangulation result = triangulatePlane(points_, boundary_, creases_);
        for (int pass = 0; pass < smoothingPasses && !result.blocked; ++pass) {
            smooth(result.triangles, fixedCount);
            result = triangulatePlane(points_, boundary_, creases_);
        }
        if (result.triangles.empty()) return tooNarrow(edgeVertices, result.blocked);
        append(std::move(result.triangles), std::move(edgeVertices), outlineCount, fixedCount, mesh);
        return {};
    }

private:
    VertexIndex add(Vec3 point) {
        points_.push_back(point);
        return static_cast<VertexIndex>(points_.size() - 1);
    }

    /// Returns the vertices along each edge.
    std::vector<Indices> addLoop(std::span<const EdgeSamples> edges) {
        const auto count = static_cast<std::uint32_t>(edges.size());
        UnionFind corners(count);
        for (std::uint32_t edge = 0; edge < count; ++edge) {
            if (edges[edge].collapses) corners.unite(edge, (edge + 1) % count);
        }
        const auto first = static_cast<VertexIndex>(points_.size());
        std::vector<Indices> vertices(count);
        for (std::uint32_t edge = 0; edge < count; ++edge) {
            const std::uint32_t corner = corners.find(edge);
            vertices[edge].push_back(corner == edge ? add(edges[edge].line.at(0)) : vertices[corner][0]);
            for (const double fraction : edges[edge].fractions)
                vertices[edge].push_back(add(edges[edge].line.at(fraction)));
        }
        for (std::uint32_t edge = 0; edge < count; ++edge)
            vertices[edge].push_back(vertices[(edge + 1) % count][0]);
        for (VertexIndex v = first; v < points_.size(); ++v)
            boundary_.push_back({v, v + 1 < points_.size() ? v + 1 : first});
        return vertices;
    }

    void addHole(const Outline& outline) {
        constexpr double leastSegments = 6;
        const double spacing =
            std::min(spacing_, Polyline::closed(outline.polygon()).length() / leastSegments);
        std::vector<EdgeSamples> edges;
        for (std::size_t edge = 0; edge < outline.size(); ++edge)
            edges.emplace_back(EdgeSamples{outline.trace(edge)}).spread(spacing);
        addLoop(edges);
    }

    void partTouchingEdges() {
        constexpr double parting = 5e-5;
        const double inward = panel_.facing() * parting;
        std::vector<Vec3> shifts(points_.size());
        for (const auto& [a, b] : boundary_) {
            for (const VertexIndex v : {a, b})
                shifts[v] += normalized(leftOf(points_[b] - points_[a])) * inward;
        }
        for (std::size_t v = 0; v < points_.size(); ++v) points_[v] += shifts[v];
    }

    bool isInside(Vec3 point) const {
        const auto isPassed = [&](const Edge& segment) {
            const Vec3 a = points_[segment[0]], b = points_[segment[1]];
            return (a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a).z > 0) == (b.y > a.y);
        };
        return std::ranges::count_if(boundary_, isPassed) % 2 == 1;
    }

    double distanceTo(const Edge& segment, Vec3 point) const {
        const Vec3 offset = point - points_[segment[0]], along = points_[segment[1]] - points_[segment[0]];
        return length(offset - along * nearestFraction(offset, along));
    }

    /// The nearest vertex so far, if the point is too close to a segment to be a vertex itself.
    std::optional<VertexIndex> snapped(Vec3 point) const {
        const auto isNear = [&](const Edge& segment) {
            return distanceTo(segment, point) < innerMargin * spacing_;
        };
        if (std::ranges::none_of(boundary_, isNear) && std::ranges::none_of(creases_, isNear)) return {};
        const auto nearest =
            std::ranges::min_element(points_, {}, [&](Vec3 other) { return squaredLength(other - point); });
        return static_cast<VertexIndex>(nearest - points_.begin());
    }

    void addFoldLine(const FoldLine& fold) {
        if (fold.points.size() < 2) return;
        // A seam needs its own vertices, so the line's ends move to those. Cloth folds only along a straight
        // line.
        std::vector<Vec3> points = fold.points;
        for (Vec3* end : {&points.front(), &points.back()}) {
            if (const std::optional<VertexIndex> vertex = snapped(*end)) *end = points_[*vertex];
        }
        EdgeSamples samples{Polyline(std::move(points))};
        samples.spread(spacing_);
        samples.fractions.insert(samples.fractions.begin(), 0);
        samples.fractions.push_back(1);
        std::vector<Edge> segments;
        std::optional<VertexIndex> last;
        for (const double fraction : samples.fractions) {
            const Vec3 point = samples.line.at(fraction);
            std::optional<VertexIndex> vertex = snapped(point);
            if (!vertex && isInside(point)) vertex = add(point);
            if (last && vertex && last != vertex) segments.push_back({*last, *vertex});
            last = vertex;
        }
        for (const Edge& segment : segments) {
            creases_.push_back(segment);
            creaseAngles_.push_back(fold.angle);
        }
    }

    void addLattice() {
        std::vector<Edge> segments = boundary_;
        segments.insert(segments.end(), creases_.begin(), creases_.end());
        std::vector<Aabb> boxes;
        boxes.reserve(segments.size());
        for (const auto& [a, b] : segments)
            boxes.push_back(sweptAabb(points_[a], points_[b], innerMargin * spacing_));
        const Bvh bvh(boxes);
        // About the centre, so that a symmetric panel gets a symmetric lattice.
        const Aabb bounds = Aabb::of(points_);
        const double rowHeight = spacing_ * std::sqrt(0.75);
        const int rows = static_cast<int>(bounds.size().y / 2 / rowHeight);
        for (int row = -rows; row <= rows; ++row) {
            const double y = bounds.centre().y + row * rowHeight,
                         origin = bounds.centre().x + (row & 1) * spacing_ / 2;
            const std::vector<double> crossings = crossingsOfRow(y);
            for (std::size_t k = 0; k + 1 < crossings.size(); k += 2) {
                for (auto column = static_cast<int>(std::ceil((crossings[k] - origin) / spacing_));
                     origin + column * spacing_ < crossings[k + 1]; ++column) {
                    const Vec3 point{origin + column * spacing_, y, 0};
                    bool isClear = true;
                    bvh.forEachOverlap(Aabb{point, point}, [&](std::size_t segment) {
                        isClear = isClear && distanceTo(segments[segment], point) > innerMargin * spacing_;
                    });
                    if (isClear) add(point);
                }
            }
        }
    }

    std::vector<double> crossingsOfRow(double y) const {
        std::vector<double> crossings;
        for (const Edge& segment : boundary_) {
            const Vec3 a = points_[segment[0]], b = points_[segment[1]];
            if ((a.y > y) != (b.y > y)) crossings.push_back(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
        }
        std::ranges::sort(crossings);
        return crossings;
    }

    /// Laplacian smoothing.
    void smooth(std::span<const Triangle> triangles, std::size_t fixedCount) {
        std::vector<Vec3> sums(points_.size());
        std::vector<int> counts(points_.size());
        for (const Triangle& triangle : triangles) {
            for (std::size_t k = 0; k < 3; ++k) {
                sums[triangle[k]] += points_[triangle[(k + 1) % 3]];
                ++counts[triangle[k]];
            }
        }
        for (std::size_t v = fixedCount; v < points_.size(); ++v) {
            if (counts[v] > 0) points_[v] = sums[v] / counts[v];
        }
    }

    Error tooNarrow(std::span<const Indices> edges, std::optional<Edge> blocked) const {
        for (std::size_t edge = 0; blocked && edge < edges.size(); ++edge) {
            if (std::ranges::search(edges[edge], *blocked).empty()) continue;
            return badInput(
                       "its outline touches itself at edge %1; widen it there, or shorten edge_length"_tr,
                       edge)
                .in(panel_);
        }
        return badInput("it is too narrow to fill with triangles; widen it, or shorten edge_length"_tr)
            .in(panel_);
    }

    void append(std::vector<Triangle> triangles, std::vector<Indices> edges, VertexIndex outlineCount,
                std::size_t fixedCount, PatternMesh& mesh) const {
        PatternMesh::Piece piece{.firstVertex = static_cast<VertexIndex>(mesh.points.size()),
                                 .outlineCount = outlineCount,
                                 .firstTriangle = mesh.triangles.size()};
        // Smoothing can draw a vertex out across a concave corner.
        std::vector<bool> isUsed(points_.size());
        for (const Triangle& triangle : triangles) {
            for (const VertexIndex v : triangle) isUsed[v] = true;
        }
        Indices numbers(points_.size());
        for (std::size_t v = 0; v < points_.size(); ++v) {
            numbers[v] = static_cast<VertexIndex>(mesh.points.size());
            if (isUsed[v] || v < fixedCount) mesh.points.push_back(points_[v]);
        }
        const bool isClockwise = panel_.facing() < 0;
        for (Triangle& triangle : triangles) {
            if (isClockwise) std::swap(triangle[1], triangle[2]);
            mesh.triangles.push_back({numbers[triangle[0]], numbers[triangle[1]], numbers[triangle[2]]});
        }
        for (Indices& edge : edges) {
            for (VertexIndex& v : edge) v = numbers[v];
        }
        for (std::size_t k = 0; k < creases_.size(); ++k)
            mesh.folds.push_back({{numbers[creases_[k][0]], numbers[creases_[k][1]]}, creaseAngles_[k]});
        piece.endVertex = static_cast<VertexIndex>(mesh.points.size());
        piece.endTriangle = mesh.triangles.size();
        piece.edges = std::move(edges);
        mesh.pieces.push_back(std::move(piece));
    }

    const Panel& panel_;
    double spacing_;
    std::vector<Vec3> points_;
    std::vector<Edge> boundary_, creases_;
    std::vector<double> creaseAngles_;
};

}  // namespace

void EdgeSamples::spread(double spacing) {
    const auto count = static_cast<int>(std::ceil(line.length() / spacing - 1e-9));
    for (int k = 1; k < count; ++k) fractions.push_back(static_cast<double>(k) / count);
    collapses = line.length() < shortestSegment * spacing;
}

Status meshPanel(const Panel& panel, std::span<const EdgeSamples> edges, double spacing, PatternMesh& mesh) {
    return PanelMesher(panel, spacing).run(edges, mesh);
}

}  // namespace kinetake
