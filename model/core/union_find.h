#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace kinetake {

/// Disjoint sets of the numbers from 0, with path halving. A set is known by its root.
class UnionFind {
public:
    explicit UnionFind(std::size_t count = 0) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The next number, in a set of its own.
    std::uint32_t add() { return parents_.emplace_back(static_cast<std::uint32_t>(parents_.size())); }
    void clear() { parents_.clear(); }

    std::uint32_t find(std::uint32_t element) {
        while (parents_[element] != element) element = parents_[element] = parents_[parents_[element]];
        return element;
    }
    /// The lower root stays, so roots don't depend on the order of the calls.
    void unite(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = find(a), second = find(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }
    /// The root of `kept` stays.
    void mergeInto(std::uint32_t kept, std::uint32_t other) {
        const std::uint32_t root = find(kept);
        parents_[find(other)] = root;
    }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace kinetake
