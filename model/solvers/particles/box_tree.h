#pragma once

#include <cstdint>
#include <vector>

#include "model/geometry/bounds.h"

namespace kinetake {

/// A hierarchy of boxes, split at the median, that finds those which meet a given one.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(const std::vector<Bounds>& boxes);

    std::size_t size() const { return (nodes_.size() + 1) / 2; }
    Bounds bounds() const { return nodes_.empty() ? Bounds{} : nodes_.front().box; }
    /// Keeps the shape of the tree for the same number of boxes that have moved.
    void refit(const std::vector<Bounds>& boxes);

    /// Calls `visit(number)` for each box that overlaps this one, in an order that depends on the shape.
    template <class Visit>
    void forOverlaps(const Bounds& query, const Visit& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!node.box.overlaps(query)) {
                at += node.span;
                continue;
            }
            if (node.span == 1) visit(node.item);
            ++at;
        }
    }

private:
    /// Nodes lie in depth-first order, so a search needs no stack.
    struct Node {
        Bounds box;
        std::uint32_t span = 1;  ///< The nodes of its subtree, with itself.
        std::uint32_t item = 0;  ///< Of a leaf.
    };

    void split(std::span<std::uint32_t> items, const std::vector<Vec3>& centres);

    std::vector<Node> nodes_;
};

}  // namespace kinetake
