#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/geometry/bounds.h"

namespace kinetake::orbits {

/// Finds which of many boxes a box meets. Boxes may be replaced, which loosens the tree but keeps it right.
class BoxTree {
public:
    explicit BoxTree(std::span<const Bounds> boxes);

    void replace(std::size_t item, const Bounds& box);

    /// Calls `visit(other)` for every other item whose box meets this one's, in a fixed order.
    template <class Visit>
    void forEachNeighbour(std::size_t item, const Visit& visit) const {
        const std::uint32_t own = leafOf_[item];
        const Bounds box = nodes_[own].box;
        for (std::size_t k = 0; k < nodes_.size();) {
            const Node& node = nodes_[k];
            const bool meets = node.box.overlaps(box);
            if (meets && node.span == 1 && k != own) visit(std::size_t{node.item});
            k += meets ? 1 : node.span;
        }
    }

private:
    /// Stored parent first, each followed by its descendants.
    struct Node {
        Bounds box;
        std::uint32_t span = 1, parent = 0, item = 0;
    };
    struct Entry {
        Vec3 centre;
        std::uint32_t item = 0;
    };

    void append(std::span<const Bounds> boxes, std::span<Entry> entries, std::uint32_t parent);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> leafOf_;
};

/// What a ball sweeps through on a straight line.
inline Bounds sweptBox(Vec3 from, Vec3 to, double radius) {
    return Bounds{componentMin(from, to), componentMax(from, to)}.grown(radius);
}

}  // namespace kinetake::orbits
