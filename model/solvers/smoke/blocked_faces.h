#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/solvers/smoke/mac_grid.h"

namespace kinetake::smoke {

/// A face that an obstacle closes, and the obstacle's velocity across it.
struct BlockedFace {
    std::uint32_t index;
    float velocity;
};

/// For each axis. A face may be listed twice, and then the later velocity counts.
using BlockedFaces = std::array<std::vector<BlockedFace>, 3>;

inline void zeroAt(const std::vector<BlockedFace>& faces, Field& values) {
    for (const BlockedFace& face : faces) values[face.index] = 0;
}

}  // namespace kinetake::smoke
