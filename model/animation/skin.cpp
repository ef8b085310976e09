#include "model/animation/skin.h"

namespace kinetake {

void Skin::addVertex(Vec3 position, std::span<const SkinInfluence> weights) {
    double sum = 0;
    for (const SkinInfluence& influence : weights) sum += influence.weight;
    for (const auto [joint, weight] : weights)
        influences.push_back({joint, static_cast<float>(weight / sum)});
    bindVertices.push_back(position);
    firstInfluence.push_back(static_cast<std::uint32_t>(influences.size()));
}

Skin Skin::selected(std::span<const VertexIndex> vertices) const {
    Skin part{.jointCount = jointCount};
    for (const VertexIndex vertex : vertices) part.addVertex(bindVertices[vertex], influencesOf(vertex));
    for (const MorphTarget& target : morphTargets) {
        MorphTarget& kept = part.morphTargets.emplace_back();
        for (std::size_t k = 0; k < target.vertices.size(); ++k) {
            const auto found = std::ranges::lower_bound(vertices, target.vertices[k]);
            if (found == vertices.end() || *found != target.vertices[k]) continue;
            kept.vertices.push_back(static_cast<VertexIndex>(found - vertices.begin()));
            kept.offsets.push_back(target.offsets[k]);
        }
    }
    return part;
}

std::vector<Vec3> SkinPose::positions(const Transform& toWorld) const {
    std::vector<Vec3> points = skin->bindVertices;
    for (std::size_t t = 0; t < morphWeights.size(); ++t) {
        const MorphTarget& target = skin->morphTargets[t];
        if (morphWeights[t] == 0) continue;
        for (std::size_t k = 0; k < target.vertices.size(); ++k)
            points[target.vertices[k]] += target.offsets[k].as<double>() * morphWeights[t];
    }
    std::vector<Transform> placed;
    placed.reserve(joints.size());
    for (const Transform& joint : joints) placed.push_back(toWorld * joint);
    for (std::size_t v = 0; v < points.size(); ++v) {
        Vec3 blended;
        double sum = 0;
        for (const auto [joint, weight] : skin->influencesOf(v)) {
            blended += placed[joint].point(points[v]) * weight;
            sum += weight;
        }
        // Floats add up to 1 only roughly, which far from the origin would show.
        points[v] = blended / sum;
    }
    return points;
}

}  // namespace kinetake
