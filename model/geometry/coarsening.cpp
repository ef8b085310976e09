#include "model/geometry/coarsening.h"

#include <algorithm>
#include <numeric>

#include "model/core/units.h"
#include "model/geometry/face_sides.h"
#include "model/geometry/triangle_corners.h"

namespace kinetake {
namespace {

// In edge lengths. The first two give the wanted mean (Botsch and Kobbelt 2004).
constexpr double shortestKept = 0.8, longestMade = 1.5, furthestFromSurface = 0.1;
/// Of a new triangle: its height over its longest edge, and the cosine of its turn.
constexpr double leastShape = 0.2, leastAlignment = 0.5;

double shapeOf(const TriangleCorners& c) {
    const double longest =
        std::max({squaredLength(c[1] - c[0]), squaredLength(c[2] - c[1]), squaredLength(c[0] - c[2])});
    return longest > 0 ? length(twiceAreaOf(c)) / longest : 0;
}

Vec3 pointAt(const TriangleCorners& c, Vec3 weights) {
    return c[0] * weights.x + c[1] * weights.y + c[2] * weights.z;
}

/// Half-edge collapses, which keep the surviving vertices where they are.
class Coarsener {
public:
    Coarsener(const FineSurface& fine, double edgeLength)
        : fine_(fine),
          edgeLength_(edgeLength),
          triangles_(fine.triangles.begin(), fine.triangles.end()),
          uvs_(fine.cornerUvs.begin(), fine.cornerUvs.end()),
          removed_(repeatedFaces(fine.triangles)),
          fans_(fine.points.size()),
          mergedInto_(fine.points.size()) {
        constexpr std::size_t usualValence = 8;
        std::iota(mergedInto_.begin(), mergedInto_.end(), 0);
        for (std::vector<std::uint32_t>& fan : fans_) fan.reserve(usualValence);
        for (std::uint32_t t = 0; t < triangles_.size(); ++t) {
            const auto [a, b, c] = triangles_[t];
            if (a == b || b == c || c == a) removed_[t] = true;
            if (removed_[t]) continue;
            for (const VertexIndex v : triangles_[t]) fans_[v].push_back(t);
        }
    }

    CoarseSurface run() {
        // Short edges go first, which keeps the triangles even.
        for (const double fraction : {0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 1.0, 1.0}) {
            const double threshold = fraction * shortestKept * edgeLength_;
            bool any = false;
            for (VertexIndex v = 0; v < fans_.size(); ++v) any = tryRemoving(v, threshold) || any;
            for (std::uint32_t t = 0; any && t < triangles_.size(); ++t) {
                for (std::size_t corner = 0; corner < 3 && !removed_[t]; ++corner) tryFlipping(t, corner);
            }
        }
        return result();
    }

private:
    struct Neighbour {
        VertexIndex vertex = 0;
        std::uint32_t faces = 0;
        std::array<std::uint32_t, 2> triangles{};
        double squaredDistance = 0;
    };

    std::size_t cornerOf(std::uint32_t t, VertexIndex v) const {
        return static_cast<std::size_t>(std::ranges::find(triangles_[t], v) - triangles_[t].begin());
    }
    bool holds(std::uint32_t t, VertexIndex v) const { return cornerOf(t, v) < 3; }
    Uv& uvAt(std::uint32_t t, VertexIndex v) { return uvs_[std::size_t{3} * t + cornerOf(t, v)]; }
    VertexRole roleOf(VertexIndex v) const { return fine_.roles.empty() ? VertexRole::Free : fine_.roles[v]; }
    TriangleCorners cornersOf(const Triangle& t) const { return pickCorners(t, fine_.points); }
    Triangle replaced(std::uint32_t t, VertexIndex from, VertexIndex to) const {
        Triangle triangle = triangles_[t];
        triangle[cornerOf(t, from)] = to;
        return triangle;
    }
    bool areJoined(VertexIndex a, VertexIndex b) const {
        return std::ranges::any_of(fans_[a], [&](std::uint32_t t) { return holds(t, b); });
    }

    bool divides(VertexIndex a, VertexIndex b, std::uint32_t s, std::uint32_t t) {
        return fine_.regions[s] != fine_.regions[t] ||
               (!uvs_.empty() && (uvAt(s, a) != uvAt(t, a) || uvAt(s, b) != uvAt(t, b)));
    }

    void findRing(VertexIndex u) {
        ring_.clear();
        for (const std::uint32_t t : fans_[u]) {
            for (const VertexIndex v : triangles_[t]) {
                if (v == u) continue;
                auto found = std::ranges::find(ring_, v, &Neighbour::vertex);
                if (found == ring_.end())
                    found = ring_.insert(
                        found,
                        {.vertex = v, .squaredDistance = squaredLength(fine_.points[v] - fine_.points[u])});
                found->triangles[found->faces++ % 2] = t;
            }
        }
    }

    bool tryRemoving(VertexIndex u, double threshold) {
        constexpr std::size_t largestFan = 64;
        const auto isNear = [&](VertexIndex v) {
            return v != u && squaredLength(fine_.points[v] - fine_.points[u]) < threshold * threshold;
        };
        if (roleOf(u) == VertexRole::Kept || fans_[u].size() > largestFan ||
            std::ranges::none_of(fans_[u],
                                 [&](std::uint32_t t) { return std::ranges::any_of(triangles_[t], isNear); }))
            return false;
        findRing(u);
        // A vertex on a line may only slide along it, and one where lines meet or turn stays.
        std::array<VertexIndex, 2> along{};
        std::size_t lines = 0;
        for (const Neighbour& next : ring_) {
            if (next.faces != 2 || divides(u, next.vertex, next.triangles[0], next.triangles[1]))
                along[lines++ % 2] = next.vertex;
            if (next.faces > 2) return false;
        }
        if (lines != 0 && lines != 2) return false;
        const Vec3 from = fine_.points[u] - fine_.points[along[0]],
                   chord = fine_.points[along[1]] - fine_.points[along[0]];
        if (lines == 2 &&
            length(from - chord * nearestFraction(from, chord)) > furthestFromSurface * edgeLength_)
            return false;

        std::ranges::sort(ring_, {},
                          [](const Neighbour& next) { return std::pair(next.squaredDistance, next.vertex); });
        for (const Neighbour& next : ring_) {
            if (!isNear(next.vertex)) break;
            if (lines == 2 && next.vertex != along[0] && next.vertex != along[1]) continue;
            if (roleOf(u) == VertexRole::Pinned && roleOf(next.vertex) == VertexRole::Free) continue;
            if (!keepsShape(u, next.vertex, threshold) || !keepsTopology(next)) continue;
            collapse(u, next);
            return true;
        }
        return false;
    }

    /// The link condition, and no piece is left with nothing.
    bool keepsTopology(const Neighbour& target) const {
        const auto shared = std::ranges::count_if(ring_, [&](const Neighbour& next) {
            return next.vertex != target.vertex && areJoined(next.vertex, target.vertex);
        });
        return shared == target.faces &&
               ring_.size() + fans_[target.vertex].size() > std::size_t{3} * target.faces;
    }

    bool keepsShape(VertexIndex u, VertexIndex v, double threshold) const {
        const double longest = threshold * longestMade / shortestKept;
        for (const Neighbour& next : ring_) {
            if (squaredLength(fine_.points[next.vertex] - fine_.points[v]) >
                std::max(longest * longest, 1.5 * next.squaredDistance))
                return false;
        }
        double nearest = infinity, worstBefore = infinity, worstAfter = infinity;
        for (const std::uint32_t t : fans_[u]) {
            const TriangleCorners before = cornersOf(triangles_[t]);
            worstBefore = std::min(worstBefore, shapeOf(before));
            if (holds(t, v)) continue;
            const TriangleCorners after = cornersOf(replaced(t, u, v));
            const Vec3 normal = normalized(twiceAreaOf(after)), old = twiceAreaOf(before);
            if (dot(normal, old) < leastAlignment * length(old)) return false;
            worstAfter = std::min(worstAfter, shapeOf(after));
            nearest = std::min(nearest, std::abs(dot(normal, fine_.points[u] - after[0])));
        }
        return worstAfter >= std::min(leastShape, worstBefore) &&
               (nearest == infinity || nearest <= furthestFromSurface * edgeLength_);
    }

    void collapse(VertexIndex u, const Neighbour& target) {
        const VertexIndex v = target.vertex;
        const std::span<const std::uint32_t> lost = std::span(target.triangles).first(target.faces);
        for (const std::uint32_t t : fans_[u]) {
            if (holds(t, v)) continue;
            if (!uvs_.empty())
                uvAt(t, u) = uvAt(uvAt(t, u) == uvAt(lost.front(), u) ? lost.front() : lost.back(), v);
            triangles_[t] = replaced(t, u, v);
            fans_[v].push_back(t);
        }
        for (const std::uint32_t t : lost) {
            removed_[t] = true;
            for (const VertexIndex corner : triangles_[t]) std::erase(fans_[corner], t);
        }
        fans_[u] = {};
        mergedInto_[u] = v;
    }

    /// Makes the edge opposite this corner Delaunay, unless that would cut across a crease.
    void tryFlipping(std::uint32_t t, std::size_t corner) {
        const VertexIndex c = triangles_[t][corner], a = triangles_[t][(corner + 1) % 3],
                          b = triangles_[t][(corner + 2) % 3];
        const auto cotangentAt = [&](VertexIndex tip) {
            const Vec3 x = fine_.points[a] - fine_.points[tip], y = fine_.points[b] - fine_.points[tip];
            return dot(x, y) / length(cross(x, y));
        };
        // One of the two angles is obtuse, and the edge is tried from that side.
        if (dot(fine_.points[a] - fine_.points[c], fine_.points[b] - fine_.points[c]) >= 0) return;
        const auto isAcross = [&](std::uint32_t other) { return other != t && holds(other, b); };
        if (std::ranges::count_if(fans_[a], isAcross) != 1) return;
        const std::uint32_t s = *std::ranges::find_if(fans_[a], isAcross);
        const VertexIndex d = triangles_[s][3 - cornerOf(s, a) - cornerOf(s, b)];
        if (!(cotangentAt(c) + cotangentAt(d) < -1e-3) || c == d || divides(a, b, s, t) || areJoined(c, d))
            return;
        const Triangle first = replaced(t, b, d), second = replaced(s, a, c);
        const auto turnsLittle = [&](std::uint32_t old, const Triangle& made) {
            constexpr double leastCosine = 0.8;
            return dot(normalized(twiceAreaOf(cornersOf(triangles_[old]))),
                       normalized(twiceAreaOf(cornersOf(made)))) > leastCosine;
        };
        if (!turnsLittle(t, first) || !turnsLittle(s, second)) return;
        if (!uvs_.empty()) {
            uvAt(t, b) = uvAt(s, d);
            uvAt(s, a) = uvAt(t, c);
        }
        triangles_[t] = first;
        triangles_[s] = second;
        std::erase(fans_[b], t);
        std::erase(fans_[a], s);
        fans_[d].push_back(t);
        fans_[c].push_back(s);
    }

    /// Walks over the surface from a vertex, so that another layer nearby is never taken for it.
    Embedding embeddingOf(Vec3 point, VertexIndex start) const {
        Embedding best{{start, start, start}};
        double nearest = infinity;
        const auto search = [&](VertexIndex v) {
            for (const std::uint32_t t : fans_[v]) {
                const TriangleCorners corners = cornersOf(triangles_[t]);
                const Vec3 weights = nearestWeights(corners, point);
                const double distance = squaredLength(pointAt(corners, weights) - point);
                if (distance < nearest)
                    std::tie(nearest, best) = std::pair(distance, Embedding{triangles_[t], weights});
            }
        };
        search(start);
        for (double before = infinity; nearest < before && smallestComponent(best.weights) <= 0;) {
            before = nearest;
            const VertexIndex next = best.corners[largestAxis(best.weights)];
            search(next != start ? next : best.corners[(largestAxis(best.weights) + 1) % 3]);
            if (next == start) search(best.corners[(largestAxis(best.weights) + 2) % 3]);
        }
        return best;
    }

    CoarseSurface result() {
        CoarseSurface coarse;
        for (std::uint32_t t = 0; t < triangles_.size(); ++t) {
            if (removed_[t]) continue;
            coarse.triangles.push_back(triangles_[t]);
            coarse.sources.push_back(t);
            for (std::size_t k = 0; k < 3 && !uvs_.empty(); ++k)
                coarse.cornerUvs.push_back(uvs_[std::size_t{3} * t + k]);
        }
        coarse.embeddings.reserve(mergedInto_.size());
        for (VertexIndex v = 0; v < mergedInto_.size(); ++v) {
            VertexIndex& survivor = mergedInto_[v];
            while (mergedInto_[survivor] != survivor) survivor = mergedInto_[survivor];
            coarse.embeddings.push_back(survivor == v ? Embedding{{v, v, v}}
                                                      : embeddingOf(fine_.points[v], survivor));
        }
        coarse.survivors = std::move(mergedInto_);
        return coarse;
    }

    const FineSurface& fine_;
    double edgeLength_;
    std::vector<Triangle> triangles_;
    std::vector<Uv> uvs_;
    std::vector<bool> removed_;
    std::vector<std::vector<std::uint32_t>> fans_;  ///< By vertex: its triangles.
    std::vector<VertexIndex> mergedInto_;
    std::vector<Neighbour> ring_;
};

}  // namespace

CoarseSurface coarsened(const FineSurface& fine, double edgeLength) {
    return Coarsener(fine, edgeLength).run();
}

}  // namespace kinetake
