#pragma once

#include <array>
#include <cstdint>

namespace kinetake {

/// Leads a PC2 point cache. Three floats follow for each vertex of each sample.
struct Pc2Header {
    std::array<char, 12> signature{"POINTCACHE2"};
    std::int32_t version = 1;
    std::int32_t vertices = 0;
    float firstFrame = 0;
    float framesPerSample = 1;
    std::int32_t samples = 0;
};

}  // namespace kinetake
