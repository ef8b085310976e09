#include "model/geometry/bvh.h"

namespace kinetake {

Bvh::Bvh(std::span<const Aabb> boxes) : leafOf_(boxes.size()) {
    std::vector<Entry> entries(boxes.size());
    for (std::uint32_t k = 0; k < boxes.size(); ++k) {
        const Vec3 centre = boxes[k].centre();
        entries[k] = {isFinite(centre) ? centre : Vec3{}, k};
    }
    nodes_.reserve(2 * boxes.size());
    if (!entries.empty()) append(boxes, entries, 0);
}

void Bvh::append(std::span<const Aabb> boxes, std::span<Entry> entries, std::uint32_t parent) {
    const auto self = static_cast<std::uint32_t>(nodes_.size());
    const std::uint32_t item = entries[0].item;
    nodes_.push_back({boxes[item], 1, parent, item});
    if (entries.size() == 1) {
        leafOf_[item] = self;
        return;
    }
    Aabb spread;
    for (const Entry& entry : entries) spread.extend(entry.centre);
    const auto axis = std::array{&Vec3::x, &Vec3::y, &Vec3::z}[largestAxis(spread.size())];
    const std::size_t half = entries.size() / 2;
    std::nth_element(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(half), entries.end(),
                     [axis](const Entry& a, const Entry& b) { return a.centre.*axis < b.centre.*axis; });
    for (const auto part : {entries.first(half), entries.subspan(half)}) {
        const std::size_t child = nodes_.size();
        append(boxes, part, self);
        nodes_[self].box.extend(nodes_[child].box);
    }
    nodes_[self].span = static_cast<std::uint32_t>(nodes_.size() - self);
}

void Bvh::replace(std::size_t item, const Aabb& box) {
    std::uint32_t node = leafOf_[item];
    nodes_[node].box = box;
    while (node != 0) {
        node = nodes_[node].parent;
        nodes_[node].box.extend(box);
    }
}

void Bvh::refit(std::span<const Aabb> boxes) {
    for (std::size_t k = nodes_.size(); k-- > 0;) {
        Node& node = nodes_[k];
        if (node.span == 1) {
            node.box = boxes[node.item];
        } else {
            const Node& first = nodes_[k + 1];
            node.box = first.box;
            node.box.extend(nodes_[k + 1 + first.span].box);
        }
    }
}

}  // namespace kinetake
