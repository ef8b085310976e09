#pragma once

#include <span>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake {

/// A mesh's vertices at evenly spaced times, in the mesh file's units and axes.
struct PointCache {
    std::size_t vertexCount = 0;  ///< At least one.
    double framesPerSample = 1;
    std::vector<Vec3f> positions;  ///< Sample after sample; at least one.

    std::size_t sampleCount() const { return positions.size() / vertexCount; }
    std::span<const Vec3f> sample(std::size_t number) const {
        return std::span(positions).subspan(number * vertexCount, vertexCount);
    }
    double secondsAt(double fps) const {
        return static_cast<double>(sampleCount() - 1) * framesPerSample / fps;
    }
};

}  // namespace kinetake
