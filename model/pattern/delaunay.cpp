#include "model/pattern/delaunay.h"

#include <bit>
#include <deque>

#include "model/geometry/aabb.h"

namespace kinetake {
namespace {

__extension__ using Wide = __int128;

/// Incremental insertion with Lawson's flips, and Sloan's (1993) flips to force segments in. Half-edge
/// 3t + k of triangle t starts at its corner k.
class DelaunayMesh {
public:
    explicit DelaunayMesh(std::span<const Vec3> points) : leaving_(points.size() + 4, none) {
        constexpr double unitsPerMetre = 1e6;
        const Aabb box = Aabb::of(points);
        const double margin = largestComponent(box.size()) + 1e-3;
        const auto add = [&](Vec3 point) {
            const Vec3 scaled = (point - box.low()) * unitsPerMetre;
            points_.push_back({std::llround(scaled.x), std::llround(scaled.y)});
        };
        for (const Vec3& point : points) add(point);
        for (const unsigned corner : {0U, 1U, 3U, 2U}) add(box.grown(margin).corner(corner));
        const auto first = static_cast<VertexIndex>(points.size());
        setTriangle(newTriangle(), {first, first + 1, first + 2}, {});
        setTriangle(newTriangle(), {first, first + 2, first + 3}, {Side{2}, Side{}, Side{}});

        // Coarse to fine, since points taken in order along a line would each flip a whole fan.
        if (first > 0) insert(0);
        for (VertexIndex stride = std::bit_floor(first); stride > 0; stride /= 2) {
            for (VertexIndex v = stride; v < first; v += 2 * stride) insert(v);
        }
    }

    enum class Constraint : std::uint8_t { None, Crease, Boundary };

    bool force(Edge segment, Constraint constraint) {
        const VertexIndex a = segment[0], b = segment[1];
        if (leaving_[a] == none || leaving_[b] == none) return false;
        std::optional<std::deque<Edge>> crossing = edgesCrossing(a, b);
        if (!crossing) return false;
        std::vector<Edge> changed;
        for (; !crossing->empty(); crossing->pop_front()) {
            const auto [p, q] = crossing->front();
            const HalfEdge h = find(p, q);
            const VertexIndex r = apexOf(h), s = apexOf(sides_[h].twin);
            if (turn(r, s, p) * turn(r, s, q) >= 0) {
                crossing->push_back({p, q});
                continue;
            }
            flip(h);
            if (turn(a, b, r) * turn(a, b, s) < 0) {
                crossing->push_back({r, s});
            } else {
                changed.push_back({r, s});
            }
        }
        const HalfEdge h = find(a, b);
        sides_[h].constraint = sides_[sides_[h].twin].constraint = std::max(sides_[h].constraint, constraint);
        for (const auto& [p, q] : changed) suspects_.push_back(find(p, q));
        legalise();
        return true;
    }

    std::vector<Triangle> trianglesInside() const {
        std::vector<int> depths(origins_.size() / 3, -1);
        std::vector<std::uint32_t> waiting{leaving_.back() / 3};
        depths[waiting[0]] = 0;
        while (!waiting.empty()) {
            const std::uint32_t t = waiting.back();
            waiting.pop_back();
            for (const Side& side : std::span(sides_).subspan(3 * t, 3)) {
                if (side.twin == none || depths[side.twin / 3] >= 0) continue;
                depths[side.twin / 3] = depths[t] + (side.constraint == Constraint::Boundary ? 1 : 0);
                waiting.push_back(side.twin / 3);
            }
        }
        std::vector<Triangle> inside;
        for (std::size_t t = 0; t < depths.size(); ++t) {
            if (depths[t] % 2 == 1)
                inside.push_back({origins_[3 * t], origins_[3 * t + 1], origins_[3 * t + 2]});
        }
        return inside;
    }

private:
    using HalfEdge = std::uint32_t;
    static constexpr HalfEdge none = ~0U;

    struct Side {
        Side(HalfEdge other = none) : twin(other) {}

        HalfEdge twin;
        Constraint constraint = Constraint::None;
    };

    static HalfEdge next(HalfEdge h) { return h % 3 == 2 ? h - 2 : h + 1; }
    static HalfEdge previous(HalfEdge h) { return next(next(h)); }
    VertexIndex endOf(HalfEdge h) const { return origins_[next(h)]; }
    VertexIndex apexOf(HalfEdge h) const { return origins_[previous(h)]; }

    /// 1 if the three go anticlockwise, -1 if clockwise, and 0 if they are in a line.
    int turn(VertexIndex a, VertexIndex b, VertexIndex c) const {
        const auto &p = points_[a], &q = points_[b], &r = points_[c];
        const std::int64_t area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
        return (area > 0) - (area < 0);
    }

    bool isInCircle(const Triangle& triangle, VertexIndex vertex) const {
        std::array<std::array<std::int64_t, 2>, 3> d;
        for (std::size_t k = 0; k < 3; ++k)
            d[k] = {points_[triangle[k]][0] - points_[vertex][0],
                    points_[triangle[k]][1] - points_[vertex][1]};
        Wide determinant = 0;
        for (std::size_t k = 0; k < 3; ++k) {
            const auto &p = d[k], &q = d[(k + 1) % 3], &r = d[(k + 2) % 3];
            determinant += Wide{p[0] * p[0] + p[1] * p[1]} * (q[0] * r[1] - q[1] * r[0]);
        }
        return determinant > 0;
    }

    /// Returns its first half-edge.
    HalfEdge newTriangle() {
        origins_.resize(origins_.size() + 3);
        sides_.resize(origins_.size());
        return static_cast<HalfEdge>(origins_.size() - 3);
    }

    void setTriangle(HalfEdge first, const Triangle& corners, const std::array<Side, 3>& sides) {
        for (HalfEdge k = 0; k < 3; ++k) {
            origins_[first + k] = corners[k];
            leaving_[corners[k]] = first + k;
            sides_[first + k] = sides[k];
            if (sides[k].twin != none) sides_[sides[k].twin].twin = first + k;
        }
    }

    /// Leaves the four edges round the new diagonal as half-edges 0 and 1 of the two triangles.
    void flip(HalfEdge h) {
        const HalfEdge g = sides_[h].twin, t = h - h % 3, u = g - g % 3;
        const VertexIndex p = origins_[h], q = endOf(h), r = apexOf(h), s = apexOf(g);
        const Side qr = sides_[next(h)], rp = sides_[previous(h)], ps = sides_[next(g)],
                   sq = sides_[previous(g)];
        setTriangle(t, {r, p, s}, {rp, ps, Side{}});
        setTriangle(u, {s, q, r}, {sq, qr, Side{t + 2}});
    }

    void flipAndSuspectNeighbours(HalfEdge h) {
        const HalfEdge t = h - h % 3, u = sides_[h].twin / 3 * 3;
        flip(h);
        suspects_.insert(suspects_.end(), {t, t + 1, u, u + 1});
    }

    void legalise() {
        while (!suspects_.empty()) {
            const HalfEdge h = suspects_.back();
            suspects_.pop_back();
            const Side side = sides_[h];
            if (side.twin != none && side.constraint == Constraint::None &&
                isInCircle({origins_[h], endOf(h), apexOf(h)}, apexOf(side.twin)))
                flipAndSuspectNeighbours(h);
        }
    }

    /// A point that repeats another is left out.
    void insert(VertexIndex v) {
        HalfEdge t = recent_;
        for (HalfEdge k = 0; k < 3;) {
            const bool isBeyond = turn(origins_[t + k], endOf(t + k), v) < 0;
            if (isBeyond) t = sides_[t + k].twin / 3 * 3;
            k = isBeyond ? 0 : k + 1;
        }
        recent_ = t;
        const Triangle corners{origins_[t], origins_[t + 1], origins_[t + 2]};
        if (std::ranges::any_of(corners, [&](VertexIndex corner) { return points_[corner] == points_[v]; }))
            return;
        const std::array<Side, 3> outer{sides_[t], sides_[t + 1], sides_[t + 2]};
        const std::array<HalfEdge, 3> fan{t, newTriangle(), newTriangle()};
        for (std::size_t k = 0; k < 3; ++k) {
            setTriangle(fan[k], {corners[k], corners[(k + 1) % 3], v},
                        {outer[k], Side{fan[(k + 1) % 3] + 2}, Side{fan[(k + 2) % 3] + 1}});
        }
        suspects_.assign(fan.begin(), fan.end());
        // On an edge, it has made a triangle with no area.
        const auto flat =
            std::ranges::find_if(fan, [&](HalfEdge h) { return turn(origins_[h], endOf(h), v) == 0; });
        if (flat != fan.end()) flipAndSuspectNeighbours(*flat);
        legalise();
    }

    /// One of the two ends must be off the frame.
    HalfEdge find(VertexIndex from, VertexIndex to) const {
        if (from + 4 >= points_.size()) return sides_[find(to, from)].twin;
        HalfEdge h = leaving_[from];
        while (endOf(h) != to) h = sides_[previous(h)].twin;
        return h;
    }

    /// Nothing if a constraint or a vertex is in the way.
    std::optional<std::deque<Edge>> edgesCrossing(VertexIndex a, VertexIndex b) const {
        std::deque<Edge> crossing;
        HalfEdge h = leaving_[a];
        while (endOf(h) != b && !(turn(a, b, endOf(h)) < 0 && turn(a, b, apexOf(h)) > 0)) {
            h = sides_[previous(h)].twin;
            if (h == leaving_[a]) return {};
        }
        if (endOf(h) == b) return crossing;
        for (h = next(h);;) {
            if (sides_[h].constraint != Constraint::None) return {};
            crossing.push_back({origins_[h], endOf(h)});
            h = sides_[h].twin;
            if (apexOf(h) == b) return crossing;
            const int side = turn(a, b, apexOf(h));
            if (side == 0) return {};
            h = side > 0 ? next(h) : previous(h);
        }
    }

    std::vector<std::array<std::int64_t, 2>> points_;  ///< The last four are a frame round the others.
    std::vector<VertexIndex> origins_;
    std::vector<Side> sides_;
    std::vector<HalfEdge> leaving_;  ///< One for each vertex.
    std::vector<HalfEdge> suspects_;
    HalfEdge recent_ = 0;
};

}  // namespace

Triangulation triangulatePlane(std::span<const Vec3> points, std::span<const Edge> boundary,
                               std::span<const Edge> creases) {
    DelaunayMesh mesh(points);
    for (const Edge& segment : boundary) {
        if (!mesh.force(segment, DelaunayMesh::Constraint::Boundary)) return {.blocked = segment};
    }
    for (const Edge& segment : creases) mesh.force(segment, DelaunayMesh::Constraint::Crease);
    return {mesh.trianglesInside()};
}

}  // namespace kinetake
