#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/geometry/aabb.h"

namespace kinetake {

/// Finds which of many boxes a box meets. Boxes may move, which loosens the tree but keeps it right.
class Bvh {
public:
    Bvh() = default;
    explicit Bvh(std::span<const Aabb> boxes);

    std::size_t size() const { return leafOf_.size(); }
    Aabb bounds() const { return nodes_.empty() ? Aabb{} : nodes_.front().box; }

    void replace(std::size_t item, const Aabb& box);
    /// Replaces every box, and keeps the shape of the tree.
    void refit(std::span<const Aabb> boxes);

    /// Calls `visit(item)` for each box that meets this one, in an order that depends on the tree's shape.
    template <class Visit>
    void forEachOverlap(const Aabb& query, const Visit& visit) const {
        for (std::size_t k = 0; k < nodes_.size();) {
            const Node& node = nodes_[k];
            const bool meets = node.box.intersects(query);
            if (meets && node.span == 1) visit(node.item);
            k += meets ? 1 : node.span;
        }
    }

    /// The same for one of its own boxes, which is left out.
    template <class Visit>
    void forEachNeighbour(std::size_t item, const Visit& visit) const {
        const Aabb box = nodes_[leafOf_[item]].box;
        forEachOverlap(box, [&](std::size_t other) {
            if (other != item) visit(other);
        });
    }

private:
    /// Each is followed by its descendants, so a search needs no stack.
    struct Node {
        Aabb box;
        std::uint32_t span = 1;  ///< Itself and its descendants.
        std::uint32_t parent = 0;
        std::uint32_t item = 0;  ///< Of a leaf.
    };
    struct Entry {
        Vec3 centre;
        std::uint32_t item = 0;
    };

    void append(std::span<const Aabb> boxes, std::span<Entry> entries, std::uint32_t parent);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> leafOf_;
};

/// What a ball sweeps through on a straight line.
inline Aabb sweptAabb(Vec3 from, Vec3 to, double radius) {
    return Aabb{componentMin(from, to), componentMax(from, to)}.grown(radius);
}

}  // namespace kinetake
