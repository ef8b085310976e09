#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Greedy graph colouring: sorts constraints into SIMD batches in which no two share a vertex.
class GraphColouring {
public:
    /// `verticesOf(k)` are those that constraint k moves. `coloursOfVertex` is zero before and after.
    /// Returns the number of batches.
    template <class VerticesOf>
    std::size_t colour(std::size_t count, VerticesOf verticesOf, std::span<std::uint64_t> coloursOfVertex) {
        slots_.resize(count);
        for (std::size_t k = 0; k < count; ++k) {
            const auto vertices = verticesOf(k);
            std::uint64_t taken = 0;
#pragma GCC unroll 4
            for (const VertexIndex vertex : vertices) taken |= coloursOfVertex[vertex];
            slots_[k] = std::countr_one(taken);
#pragma GCC unroll 4
            for (const VertexIndex vertex : vertices) coloursOfVertex[vertex] |= ~taken & (taken + 1);
        }
        for (std::size_t k = 0; k < count; ++k) {
#pragma GCC unroll 4
            for (const VertexIndex vertex : verticesOf(k)) coloursOfVertex[vertex] = 0;
        }
        return turnColoursIntoSlots();
    }
    /// batch · batchSize + lane of each constraint.
    std::span<const std::uint32_t> slots() const { return slots_; }

    /// The batch at which each colour ends. The batches of a colour share no vertex either.
    std::span<const std::uint32_t> colourEnds() const { return colourEnds_; }

private:
    std::size_t turnColoursIntoSlots();

    std::vector<std::uint32_t> slots_, colourEnds_;
};

}  // namespace kinetake::cloth
