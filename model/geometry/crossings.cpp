#include "model/geometry/crossings.h"

#include <numeric>

#include "model/geometry/aabb.h"

// Every verdict has a witness that rounding can't fake: an axis with a gap along it, or a point on each
// triangle within reach of the other. So coplanar and flattened triangles need no special cases.

namespace kinetake {
namespace {

Vec3 faceNormal(const TriangleCorners& t) {
    return cross(t[1] - t[0], t[2] - t[0]);
}

bool gapAlong(Vec3 axis, const TriangleCorners& a, const TriangleCorners& b, double reach) {
    const auto [lowA, highA] = std::minmax({dot(axis, a[0]), dot(axis, a[1]), dot(axis, a[2])});
    const auto [lowB, highB] = std::minmax({dot(axis, b[0]), dot(axis, b[1]), dot(axis, b[2])});
    const double gap = std::max(lowA - highB, lowB - highA);
    return gap > 0 && gap * gap > reach * reach * squaredLength(axis);
}

bool clearlyApart(const TriangleCorners& a, const TriangleCorners& b, double reach) {
    const Vec3 normal = faceNormal(a);
    if (gapAlong(normal, a, b, reach)) return true;
    for (std::size_t k = 0; k < 3; ++k) {
        if (gapAlong(cross(normal, a[(k + 1) % 3] - a[k]), a, b, reach)) return true;
    }
    return false;
}

/// Infinite where the point does not lie over the triangle.
double squaredHeightOver(Vec3 point, const TriangleCorners& t, Vec3 normal) {
    Vec3 weighted;
    double total = 0;
    for (std::size_t k = 0; k < 3; ++k) {
        const double weight = dot(normal, cross(t[(k + 1) % 3] - point, t[(k + 2) % 3] - point));
        if (weight < 0) return infinity;
        weighted += (t[k] - point) * weight;
        total += weight;
    }
    return total > 0 ? squaredLength(weighted / total) : infinity;
}

/// Whether a corner of `a`, or a point where an edge of it passes through the plane of `b`, is on `b`.
bool reachesFace(const TriangleCorners& a, const TriangleCorners& b, double reach) {
    const Vec3 normal = faceNormal(b);
    for (std::size_t k = 0; k < 3; ++k) {
        const Vec3 from = a[k], to = a[(k + 1) % 3];
        if (squaredHeightOver(from, b, normal) <= reach * reach) return true;
        const double above = dot(normal, from - b[0]), below = dot(normal, to - b[0]);
        if ((above > 0) == (below > 0)) continue;
        const Vec3 through = from + (to - from) * (above / (above - below));
        if (squaredHeightOver(through, b, normal) <= reach * reach) return true;
    }
    return false;
}

double roundingAt(const Aabb& bounds) {
    return 1e-13 * largestComponent(componentMax(-bounds.low(), bounds.high()));
}

/// A tree of boxes over the triangles, walked against itself.
class CrossingSearch {
public:
    CrossingSearch(std::span<const Vec3> vertices, std::span<const Triangle> triangles, double margin,
                   std::size_t most)
        : vertices_(vertices), triangles_(triangles), margin_(margin), most_(most), order_(triangles.size()) {
        boxes_.reserve(triangles.size());
        for (std::uint32_t t = 0; t < triangles.size(); ++t) {
            const Aabb box = Aabb::of(corners(t));
            boxes_.push_back(box.grown(margin / 2 + roundingAt(box)));
        }
        std::iota(order_.begin(), order_.end(), 0);
    }

    std::vector<TrianglePair> run() {
        if (order_.empty()) return {};
        nodes_.push_back({.end = static_cast<std::uint32_t>(order_.size())});
        split(0);
        visit(nodes_[0], nodes_[0]);
        std::ranges::sort(found_);
        return std::move(found_);
    }

private:
    static constexpr std::uint32_t leafSize = 6;

    struct Node {
        Aabb box;
        std::uint32_t begin = 0, end = 0;
        std::uint32_t children = 0;  ///< The first of two, or 0 for a leaf.
    };

    TriangleCorners corners(std::uint32_t t) const {
        return {vertices_[triangles_[t][0]], vertices_[triangles_[t][1]], vertices_[triangles_[t][2]]};
    }

    void split(std::size_t index) {
        const std::uint32_t begin = nodes_[index].begin, end = nodes_[index].end;
        Aabb centres;
        for (std::uint32_t k = begin; k < end; ++k) {
            nodes_[index].box.extend(boxes_[order_[k]]);
            centres.extend(boxes_[order_[k]].centre());
        }
        if (end - begin <= leafSize) return;
        const std::size_t axis = largestAxis(centres.size());
        const std::uint32_t middle = begin + (end - begin) / 2;
        std::nth_element(order_.begin() + begin, order_.begin() + middle, order_.begin() + end,
                         [&](std::uint32_t a, std::uint32_t b) {
                             return boxes_[a].low()[axis] + boxes_[a].high()[axis] <
                                    boxes_[b].low()[axis] + boxes_[b].high()[axis];
                         });
        const auto children = static_cast<std::uint32_t>(nodes_.size());
        nodes_[index].children = children;
        nodes_.push_back({.begin = begin, .end = middle});
        nodes_.push_back({.begin = middle, .end = end});
        split(children);
        split(children + 1);
    }

    void visit(const Node& a, const Node& b) {
        if (found_.size() >= most_ || !a.box.intersects(b.box)) return;
        if (a.children == 0 && b.children == 0) {
            for (std::uint32_t i = a.begin; i < a.end; ++i) {
                for (std::uint32_t j = &a == &b ? i + 1 : b.begin; j < b.end; ++j) test(order_[i], order_[j]);
            }
        } else if (&a == &b) {
            const Node &left = nodes_[a.children], &right = nodes_[a.children + 1];
            visit(left, left);
            visit(right, right);
            visit(left, right);
        } else {
            const bool descendA = a.end - a.begin >= b.end - b.begin;
            const Node &larger = descendA ? a : b, &smaller = descendA ? b : a;
            visit(nodes_[larger.children], smaller);
            visit(nodes_[larger.children + 1], smaller);
        }
    }

    void test(std::uint32_t a, std::uint32_t b) {
        if (found_.size() >= most_ || !boxes_[a].intersects(boxes_[b])) return;
        if (std::ranges::find_first_of(triangles_[a], triangles_[b]) != triangles_[a].end()) return;
        const TrianglePair pair{std::min(a, b), std::max(a, b)};
        if (trianglesTouch(corners(pair[0]), corners(pair[1]), margin_)) found_.push_back(pair);
    }

    std::span<const Vec3> vertices_;
    std::span<const Triangle> triangles_;
    double margin_;
    std::size_t most_;
    std::vector<Aabb> boxes_;
    std::vector<std::uint32_t> order_;
    std::vector<Node> nodes_;
    std::vector<TrianglePair> found_;
};

}  // namespace

bool trianglesTouch(const TriangleCorners& a, const TriangleCorners& b, double margin) {
    const double reach = margin + std::max(roundingAt(Aabb::of(a)), roundingAt(Aabb::of(b)));
    if (clearlyApart(a, b, reach) || clearlyApart(b, a, reach)) return false;
    if (reachesFace(a, b, reach) || reachesFace(b, a, reach)) return true;
    for (std::size_t i = 0; i < 3; ++i) {
        for (std::size_t j = 0; j < 3; ++j) {
            const Vec3 gap = gapBetweenSegments(a[i], a[(i + 1) % 3], b[j], b[(j + 1) % 3]);
            if (squaredLength(gap) <= reach * reach) return true;
        }
    }
    return false;
}

std::vector<TrianglePair> findCrossings(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                                        double margin, std::size_t most) {
    return CrossingSearch(vertices, triangles, margin, most).run();
}

}  // namespace kinetake
