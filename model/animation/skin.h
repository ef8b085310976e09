#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"

namespace kinetake {

struct SkinInfluence {
    std::uint32_t joint = 0;
    float weight = 0;
};

/// Offsets in bind space, for only the vertices that it moves.
struct MorphTarget {
    std::vector<VertexIndex> vertices;
    std::vector<Vec3f> offsets;
};

/// How a mesh's vertices follow joints and morph targets.
struct Skin {
    std::vector<Vec3> bindVertices;
    /// Vertex v has the influences from entry v up to entry v + 1. Their weights add up to 1.
    std::vector<std::uint32_t> firstInfluence{0};
    std::vector<SkinInfluence> influences;
    std::vector<MorphTarget> morphTargets;
    std::uint32_t jointCount = 0;

    /// Scales the weights so that they add up to 1. Their sum must be positive.
    void addVertex(Vec3 position, std::span<const SkinInfluence> weights);
    std::span<const SkinInfluence> influencesOf(std::size_t vertex) const {
        return std::span(influences)
            .subspan(firstInfluence[vertex], firstInfluence[vertex + 1] - firstInfluence[vertex]);
    }
    /// Only these vertices, which ascend, numbered from 0.
    Skin selected(std::span<const VertexIndex> vertices) const;
};

/// A skin at one instant. A take stores this in place of the vertices.
struct SkinPose {
    std::shared_ptr<const Skin> skin;
    std::vector<Transform> joints;  ///< From bind space to the object's own space.
    std::vector<double> morphWeights;

    /// Morph targets, then linear blend skinning, then `toWorld`.
    std::vector<Vec3> positions(const Transform& toWorld = {}) const;
};

}  // namespace kinetake
