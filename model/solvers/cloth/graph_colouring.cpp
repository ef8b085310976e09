#include "model/solvers/cloth/graph_colouring.h"

namespace kinetake::cloth {

std::size_t GraphColouring::turnColoursIntoSlots() {
    // A constraint that found all 64 colours taken gets a batch to itself.
    const auto room = [](std::uint32_t colour) -> std::uint32_t { return colour == 64 ? batchSize : 1; };
    std::array<std::uint32_t, 65> next{};
    for (const std::uint32_t colour : slots_) next[colour] += room(colour);
    std::uint32_t total = 0;
    colourEnds_.clear();
    for (std::uint32_t& start : next) {
        const std::uint32_t lanes = (start + batchSize - 1) / batchSize * batchSize;
        start = total;
        total += lanes;
        if (lanes > 0 && &start != &next.back()) colourEnds_.push_back(total / batchSize);
    }
    for (std::uint32_t& slot : slots_) {
        const std::uint32_t colour = slot;
        slot = next[colour];
        next[colour] += room(colour);
    }
    return total / batchSize;
}

}  // namespace kinetake::cloth
