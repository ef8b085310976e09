#include "model/solvers/cloth/sewing/planner.h"

#include <map>
#include <numeric>
#include <queue>

#include "model/core/union_find.h"
#include "model/sim/collision_surface.h"

namespace kinetake::cloth {
namespace {

/// A panel that has stepped aside is sewn on this late, and this quickly (s).
constexpr double lateStart = 0.7, lateDuration = 0.6;

class Planner {
public:
    Planner(const Pattern& pattern, const PatternMesh& mesh, std::span<const PanelStart> starts,
            double edgeLength)
        : pattern_(pattern),
          mesh_(mesh),
          starts_(starts),
          spacing_(edgeLength),
          arrangement_(pattern, mesh, starts),
          positions_(arrangement_.positions()),
          sewn_(mesh.points.size()) {}

    PlannedSewing run(const World& world, const Assembly& earlier) {
        listThreads();
        if (plan_.threads.empty()) return {positions_};
        Obstacles bodies, cloth;
        if (std::ranges::any_of(starts_, [](const PanelStart& start) { return start.draped.empty(); }))
            gatherObstacles(world, earlier, bodies, cloth);
        arrangement_.clear(bodies, cloth, spacing_);
        measureDepths();
        std::ranges::stable_sort(plan_.threads, {},
                                 [&](const Thread& thread) { return depths_[thread.ends[0]]; });
        std::vector<Edge> ends(plan_.threads.size());
        std::ranges::transform(plan_.threads, ends.begin(), &Thread::ends);
        arrangement_.layer(ends, panelDepths());
        const std::vector<bool> isLate = arrangement_.stepAside(ends);

        plan_.setDuration(positions_);
        for (Thread& thread : plan_.threads) {
            if (isLate[arrangement_.panelOf(thread.ends[0])] == isLate[arrangement_.panelOf(thread.ends[1])])
                continue;
            thread.start = lateStart;
            thread.duration = lateDuration;
        }
        chainThreads();
        for (const std::vector<Edge>& stitches : mesh_.stitches) addFloors(stitches, bodies);
        return {positions_, std::move(plan_)};
    }

private:
    void listThreads() {
        std::map<Edge, std::size_t> known;
        for (std::size_t seam = 0; seam < mesh_.stitches.size(); ++seam) {
            for (const Edge& stitch : mesh_.stitches[seam]) {
                if (stitch[0] == stitch[1] || !known.emplace(sortedEdge(stitch), seam).second) continue;
                plan_.threads.push_back({.ends = stitch, .seam = pattern_.seams[seam].id, .width = spacing_});
                sewn_.unite(stitch[0], stitch[1]);
            }
        }
    }

    void gatherObstacles(const World& world, const Assembly& earlier, Obstacles& bodies,
                         Obstacles& cloth) const {
        for (const auto& collider : world.colliders()) {
            if (collider->shape != AnalyticShape::Plane)
                bodies.add(collider->positionsAt(0), collider->mesh->triangles);
        }
        std::vector<Vec3> starts(earlier.vertices.size());
        std::ranges::transform(earlier.vertices, starts.begin(), &ClothVertex::start);
        cloth.add(starts, earlier.triangles);
        std::vector<Triangle> draped;
        for (std::size_t panel = 0; panel < starts_.size(); ++panel) {
            if (!arrangement_.isFlat(panel))
                std::ranges::copy(mesh_.trianglesOf(mesh_.pieces[panel]), std::back_inserter(draped));
        }
        cloth.add(positions_, draped);
        bodies.build();
        cloth.build();
    }

    using SewnEdges = std::map<Edge, std::pair<double, int>>;  ///< Its length, and how many faces it has.

    /// The vertices round the highest opening of each connected part, or its highest vertex if it has none.
    std::vector<VertexIndex> topVertices(const SewnEdges& edges) {
        UnionFind parts = sewn_, rims = sewn_;
        std::vector<bool> isOnRim(positions_.size());
        for (const auto& [ends, use] : edges) {
            parts.unite(ends[0], ends[1]);
            if (use.second != 1) continue;
            rims.unite(ends[0], ends[1]);
            isOnRim[ends[0]] = isOnRim[ends[1]] = true;
        }
        std::vector<double> heights(positions_.size()), counts(heights);
        for (VertexIndex v = 0; v < positions_.size(); ++v) {
            heights[rims.find(v)] += positions_[v].y;
            ++counts[rims.find(v)];
        }
        const auto rankOf = [&](VertexIndex rim) {
            return std::pair(bool{isOnRim[rim]}, heights[rim] / counts[rim]);
        };
        std::map<VertexIndex, VertexIndex> highest;
        for (VertexIndex v = 0; v < positions_.size(); ++v) {
            VertexIndex& best = highest.try_emplace(parts.find(v), rims.find(v)).first->second;
            if (rankOf(rims.find(v)) > rankOf(best)) best = rims.find(v);
        }
        std::vector<VertexIndex> top;
        for (VertexIndex v = 0; v < positions_.size(); ++v) {
            if (highest[parts.find(v)] == rims.find(v)) top.push_back(sewn_.find(v));
        }
        return top;
    }

    /// A vertex's depth is its distance along the sewn garment from the highest opening.
    void measureDepths() {
        SewnEdges edges;
        for (const Triangle& triangle : mesh_.triangles) {
            for (std::size_t k = 0; k < 3; ++k) {
                const VertexIndex a = triangle[k], b = triangle[(k + 1) % 3];
                auto& [edgeLength, faces] = edges[sortedEdge({sewn_.find(a), sewn_.find(b)})];
                edgeLength = length(mesh_.points[a] - mesh_.points[b]);
                ++faces;
            }
        }
        using Reached = std::pair<double, VertexIndex>;
        std::vector<std::vector<Reached>> neighbours(positions_.size());
        for (const auto& [ends, use] : edges) {
            for (std::size_t k = 0; k < 2; ++k) neighbours[ends[k]].emplace_back(use.first, ends[1 - k]);
        }
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
        for (const VertexIndex v : topVertices(edges)) frontier.emplace(0, v);
        depths_.assign(positions_.size(), infinity);
        while (!frontier.empty()) {
            const auto [depth, v] = frontier.top();
            frontier.pop();
            if (depth >= depths_[v]) continue;
            depths_[v] = depth;
            for (const auto& [step, next] : neighbours[v]) frontier.emplace(depth + step, next);
        }
        for (VertexIndex v = 0; v < depths_.size(); ++v) depths_[v] = depths_[sewn_.find(v)];
    }

    std::vector<double> panelDepths() const {
        std::vector<double> means;
        means.reserve(mesh_.pieces.size());
        for (const PatternMesh::Piece& piece : mesh_.pieces) {
            means.push_back(
                std::accumulate(depths_.begin() + piece.firstVertex, depths_.begin() + piece.endVertex, 0.0) /
                (piece.endVertex - piece.firstVertex));
        }
        return means;
    }

    /// Gives each thread the shallower one beside it as its leader, so that seams close from the neck down.
    void chainThreads() {
        constexpr double leastDescent = 0.3, leastAlignment = 0.8;
        std::vector<Thread>& threads = plan_.threads;
        std::map<Edge, std::uint32_t> numbers;
        for (std::uint32_t k = 0; k < threads.size(); ++k) numbers[sortedEdge(threads[k].ends)] = k;
        const auto chain = [&](const Edge& upper, const Edge& lower) {
            if (upper[0] == upper[1] || lower[0] == lower[1]) return;
            const double apart = std::min(length(mesh_.points[upper[0]] - mesh_.points[lower[0]]),
                                          length(mesh_.points[upper[1]] - mesh_.points[lower[1]]));
            if (depths_[lower[0]] - depths_[upper[0]] > leastDescent * apart)
                threads[numbers[sortedEdge(lower)]].leader = numbers[sortedEdge(upper)];
        };
        for (const std::vector<Edge>& stitches : mesh_.stitches) {
            for (std::size_t k = 1; k < stitches.size(); ++k) {
                chain(stitches[k - 1], stitches[k]);
                chain(stitches[k], stitches[k - 1]);
            }
        }
        // Across a junction, from the seam whose threads run the same way.
        std::multimap<VertexIndex, std::uint32_t> led;
        for (std::uint32_t k = 0; k < threads.size(); ++k) {
            if (threads[k].leader) led.emplace(sewn_.find(threads[k].ends[0]), k);
        }
        const auto directionOf = [&](const Thread& thread) {
            return normalized(positions_[thread.ends[0]] - positions_[thread.ends[1]]);
        };
        for (Thread& thread : threads) {
            for (auto [other, end] = led.equal_range(sewn_.find(thread.ends[0]));
                 other != end && !thread.leader; ++other) {
                if (std::abs(dot(directionOf(threads[other->second]), directionOf(thread))) > leastAlignment)
                    thread.leader = threads[other->second].leader;
            }
        }
    }

    /// Whether the outline's segment between these neighbours is a top edge.
    bool facesUp(VertexIndex a, VertexIndex b) const {
        constexpr double leastSlope = 0.3;
        const std::size_t panel = arrangement_.panelOf(a);
        const PatternMesh::Piece& piece = mesh_.pieces[panel];
        const bool isInOrder = (a - piece.firstVertex + 1) % piece.outlineCount == b - piece.firstVertex;
        const Vec3 along = (positions_[b] - positions_[a]) * (isInOrder ? 1 : -1);
        return arrangement_.isFlat(panel) &&
               normalized(cross(along, arrangement_.normalAt(a))).y > leastSlope;
    }

    void addFloors(std::vector<Edge> stitches, const Obstacles& bodies) {
        // In metres: the least span that has a body in it, how far the body's top may be from the seam and
        // from its height at the stitch before, and the room over it.
        constexpr double leastSpan = 0.1, firstReach = 0.12, furtherReach = 0.04, headroom = 0.005;
        if (stitches.size() < 2) return;
        if (depths_[stitches.front()[0]] > depths_[stitches.back()[0]]) std::ranges::reverse(stitches);
        std::optional<double> last;
        for (std::size_t k = 0; k < stitches.size(); ++k) {
            const Edge &stitch = stitches[k], &beside = stitches[k + 1 < stitches.size() ? k + 1 : k - 1];
            const Vec3 a = positions_[stitch[0]], b = positions_[stitch[1]];
            if (std::hypot(a.x - b.x, a.z - b.z) < leastSpan || !facesUp(stitch[0], beside[0]) ||
                !facesUp(stitch[1], beside[1]))
                continue;
            const double expected = last.value_or((a.y + b.y) / 2);
            const std::vector<double> tops = bodies.topsBetween(a, b);
            const auto top = std::ranges::min_element(
                tops, {}, [&](double height) { return std::abs(height - expected); });
            if (top == tops.end() || std::abs(*top - expected) > (last ? furtherReach : firstReach)) {
                if (last) break;
                continue;
            }
            last = *top;
            for (const VertexIndex v : stitch)
                plan_.floors.push_back({v, positions_[v].y, *top + headroom, spacing_});
        }
    }

    const Pattern& pattern_;
    const PatternMesh& mesh_;
    std::span<const PanelStart> starts_;
    double spacing_;
    Arrangement arrangement_;
    const std::vector<Vec3>& positions_;
    UnionFind sewn_;
    std::vector<double> depths_;
    SewingPlan plan_;
};

}  // namespace

PlannedSewing planSewing(const Pattern& pattern, const PatternMesh& mesh, std::span<const PanelStart> starts,
                         double edgeLength, const World& world, const Assembly& earlier) {
    return Planner(pattern, mesh, starts, edgeLength).run(world, earlier);
}

}  // namespace kinetake::cloth
