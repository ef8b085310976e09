#include "model/mannequin/remesh.h"

#include <optional>

namespace kinetake::figure {
namespace {

class Remesher {
public:
    Remesher(Mesh mesh, SymmetricField field)
        : field_(field),
          points_(std::move(mesh.vertices)),
          normals_(points_.size()),
          sizes_(points_.size()),
          fans_(points_.size()) {
        for (Fan& fan : fans_) fan.reserve(8);
        for (const Triangle& triangle : mesh.triangles) add(triangle);
        for (VertexIndex v = 0; v < points_.size(); ++v) project(v);
    }

    void chooseSizes(const EdgeSizing& sizing) {
        for (VertexIndex v = 0; v < points_.size(); ++v) {
            double curvature = 1e-3;
            for (const auto [a, b] : fans_[v])
                curvature = std::max(curvature, length(normals_[a] - normals_[v]) / distance(a, v));
            sizes_[v] =
                std::clamp(std::sqrt(6 * sizing.tolerance / curvature), sizing.shortest, sizing.longest);
        }
        // Sizes that change gradually keep triangles well shaped.
        for (int pass = 0; pass < 4; ++pass) {
            for (VertexIndex v = 0; v < points_.size(); ++v) {
                double sum = sizes_[v];
                for (const auto [a, b] : fans_[v]) sum += sizes_[a];
                sizes_[v] = std::min(sizes_[v], sum / static_cast<double>(fans_[v].size() + 1));
            }
        }
    }

    void collapseShortEdges() {
        for (VertexIndex v = 0; v < points_.size(); ++v) {
            VertexIndex nearest = v;
            double shortest = 0.8 * sizes_[v];
            for (const auto [a, b] : fans_[v]) {
                if (const double size = distance(a, v); size < shortest) shortest = size, nearest = a;
            }
            if (nearest == v) continue;
            if (onBorder(v))
                collapse(nearest, v);
            else
                collapse(v, nearest);
        }
    }

    /// Towards six edges at each vertex.
    void flipForValence() {
        flipEdges([&](VertexIndex a, VertexIndex b, VertexIndex c, VertexIndex d) {
            return excessValence(a) + excessValence(b) - excessValence(c) - excessValence(d) > 2;
        });
    }

    void flipForAngles() {
        flipEdges([&](VertexIndex a, VertexIndex b, VertexIndex c, VertexIndex d) {
            const auto cosineAt = [&](VertexIndex v) {
                return dot(normalized(points_[a] - points_[v]), normalized(points_[b] - points_[v]));
            };
            return cosineAt(c) + cosineAt(d) < 0;
        });
    }

    /// Moves each vertex along the surface to the centroid of its triangles.
    void relax() {
        for (VertexIndex v = 0; v < points_.size(); ++v) {
            if (fans_[v].empty()) continue;
            Vec3 sum;
            double total = 0;
            for (const auto [a, b] : fans_[v]) {
                const Vec3 toA = points_[a] - points_[v], toB = points_[b] - points_[v];
                const double size = sizes_[v] + sizes_[a] + sizes_[b];
                const double weight = length(cross(toA, toB)) / (size * size);
                sum += (toA + toB) * (weight / 2);
                total += weight;
            }
            Vec3 step = (sum - normals_[v] * dot(sum, normals_[v])) / total;
            if (onBorder(v)) step.x = 0;
            points_[v] += step;
            project(v);
        }
    }

    Mesh mesh() const {
        Mesh mesh;
        std::vector<VertexIndex> numbers(points_.size());
        for (VertexIndex v = 0; v < points_.size(); ++v) {
            numbers[v] = static_cast<VertexIndex>(mesh.vertices.size());
            if (!fans_[v].empty()) mesh.vertices.push_back(points_[v]);
            for (const auto [a, b] : fans_[v]) {
                if (a < v && b < v) mesh.triangles.push_back({numbers[v], numbers[a], numbers[b]});
            }
        }
        return mesh;
    }

private:
    /// The far edge of each triangle at a vertex, anticlockwise. It is empty once the vertex is removed.
    using Fan = std::vector<Edge>;

    bool onBorder(VertexIndex v) const { return points_[v].x == 0; }
    double distance(VertexIndex a, VertexIndex b) const { return length(points_[a] - points_[b]); }
    int excessValence(VertexIndex v) const {
        return static_cast<int>(fans_[v].size()) * (onBorder(v) ? 2 : 1) - 6;
    }

    bool adjacent(VertexIndex a, VertexIndex b) const {
        return std::ranges::any_of(fans_[a], [&](Edge edge) { return edge[0] == b || edge[1] == b; });
    }

    /// The third corner of the triangle to the left of an edge.
    std::optional<VertexIndex> apex(VertexIndex from, VertexIndex to) const {
        for (const auto [a, b] : fans_[from]) {
            if (a == to) return b;
        }
        return std::nullopt;
    }

    bool facesOut(Vec3 corner, VertexIndex a, VertexIndex b) const {
        return dot(normalized(cross(points_[a] - corner, points_[b] - corner)), normals_[a] + normals_[b]) >
               1;
    }

    void add(Triangle t) {
        for (std::size_t k = 0; k < 3; ++k) fans_[t[k]].push_back({t[(k + 1) % 3], t[(k + 2) % 3]});
    }

    void remove(Triangle t) {
        for (std::size_t k = 0; k < 3; ++k) std::erase(fans_[t[k]], Edge{t[(k + 1) % 3], t[(k + 2) % 3]});
    }

    /// One step of Newton's method.
    void project(VertexIndex v) {
        constexpr double step = 1e-5;
        const Vec3 point = points_[v];
        const double value = field_(point);
        const auto slope = [&](Vec3 axis) { return (field_(point + axis * step) - value) / step; };
        const Vec3 gradient{onBorder(v) ? 0 : slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})};
        normals_[v] = normalized(gradient);
        points_[v] -= gradient * (value / squaredLength(gradient));
    }

    /// Merges `gone` into `kept`, unless that would pinch or fold the surface or make a long edge.
    void collapse(VertexIndex gone, VertexIndex kept) {
        const bool toBorder = onBorder(kept) && !onBorder(gone);
        const Vec3 merged = toBorder ? points_[kept] : (points_[gone] + points_[kept]) / 2;
        const auto left = apex(gone, kept), right = apex(kept, gone);
        for (const Edge edge : fans_[gone]) {
            for (const VertexIndex v : edge) {
                if (v == kept || v == left || v == right) continue;
                if (adjacent(kept, v) || (toBorder && onBorder(v))) return;
            }
        }
        for (const VertexIndex v : {gone, kept}) {
            for (const auto [a, b] : fans_[v]) {
                if (a == gone || a == kept || b == gone || b == kept) continue;
                if (length(points_[a] - merged) > 1.4 * sizes_[kept] || !facesOut(merged, a, b)) return;
            }
        }
        while (!fans_[gone].empty()) {
            const auto [a, b] = fans_[gone].back();
            remove({gone, a, b});
            if (a != kept && b != kept) add({kept, a, b});
        }
        points_[kept] = merged;
        sizes_[kept] = (sizes_[kept] + sizes_[gone]) / 2;
    }

    /// Replaces each edge ab with the other diagonal cd of its two triangles, where that is better.
    template <class Better>
    void flipEdges(const Better& better) {
        for (VertexIndex a = 0; a < points_.size(); ++a) {
            for (std::size_t k = 0; k < fans_[a].size(); ++k) {
                const auto [b, c] = fans_[a][k];
                const auto d = b > a ? apex(b, a) : std::nullopt;
                if (!d || !better(a, b, c, *d) || adjacent(c, *d) || (onBorder(c) && onBorder(*d))) continue;
                if (!facesOut(points_[a], *d, c) || !facesOut(points_[b], c, *d)) continue;
                remove({a, b, c});
                remove({b, a, *d});
                add({a, *d, c});
                add({b, c, *d});
            }
        }
    }

    SymmetricField field_;
    std::vector<Vec3> points_, normals_;
    std::vector<double> sizes_;  ///< The length wanted of the edges at each vertex.
    std::vector<Fan> fans_;
};

}  // namespace

Mesh remeshHalf(Mesh half, SymmetricField field, const EdgeSizing& sizing) {
    Remesher remesher(std::move(half), field);
    remesher.chooseSizes(sizing);
    for (int pass = 0; pass < 5; ++pass) {
        remesher.collapseShortEdges();
        remesher.flipForValence();
        remesher.relax();
    }
    for (int pass = 0; pass < 3; ++pass) {
        remesher.flipForAngles();
        remesher.relax();
    }
    return remesher.mesh();
}

}  // namespace kinetake::figure
