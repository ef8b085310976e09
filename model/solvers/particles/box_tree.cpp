#include "model/solvers/particles/box_tree.h"

#include <numeric>

namespace kinetake {

BoxTree::BoxTree(const std::vector<Bounds>& boxes) {
    if (boxes.empty()) return;
    std::vector<Vec3> centres(boxes.size());
    std::ranges::transform(boxes, centres.begin(), &Bounds::centre);
    std::vector<std::uint32_t> items(boxes.size());
    std::iota(items.begin(), items.end(), 0);
    nodes_.reserve(2 * boxes.size());
    split(items, centres);
    refit(boxes);
}

void BoxTree::split(std::span<std::uint32_t> items, const std::vector<Vec3>& centres) {
    nodes_.push_back({{}, static_cast<std::uint32_t>(2 * items.size() - 1), items.front()});
    if (items.size() == 1) return;
    Bounds extent;
    for (const std::uint32_t item : items) extent.include(centres[item]);
    const Vec3 size = extent.size();
    const std::size_t axis = size.x == largestComponent(size) ? 0 : size.y > size.z ? 1 : 2;
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t item) { return centres[item][axis]; });
    split(items.first(half), centres);
    split(items.subspan(half), centres);
}

void BoxTree::refit(const std::vector<Bounds>& boxes) {
    for (std::size_t at = nodes_.size(); at-- > 0;) {
        Node& node = nodes_[at];
        if (node.span == 1) {
            node.box = boxes[node.item];
        } else {
            node.box = nodes_[at + 1].box;
            node.box.include(nodes_[at + 1 + nodes_[at + 1].span].box);
        }
    }
}

}  // namespace kinetake
