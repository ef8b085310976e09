#include "model/solvers/cloth/collision/yielding.h"

namespace kinetake::cloth {
namespace {

/// Past the fabric's strain limit.
constexpr double yieldingStrainMargin = 0.3;

double strainOf(const Link& edge, const Motion& motion) {
    return length(motion.base[edge.ends[1]].xyz - motion.base[edge.ends[0]].xyz) / edge.length - 1;
}

}  // namespace

bool isFarOverstretched(VertexIndex vertex, const Assembly& assembly, const Motion& motion) {
    if (vertex >= assembly.vertices.size() || assembly.phase.stage == SewingPhase::Stage::Sewing)
        return false;
    return std::ranges::any_of(assembly.edgesAt(vertex), [&](std::uint32_t edge) {
        return strainOf(assembly.edges[edge], motion) >
               assembly.edgeStrainLimits[edge] + yieldingStrainMargin;
    });
}

bool isDraggedThrough(const Plane& plane, VertexIndex vertex, const Assembly& assembly,
                      const Motion& motion) {
    const double height = plane.heightOf(motion.base[vertex].xyz);
    return std::ranges::any_of(assembly.edgesAt(vertex), [&](std::uint32_t number) {
        const Link& edge = assembly.edges[number];
        const VertexIndex other = edge.ends[0] == vertex ? edge.ends[1] : edge.ends[0];
        if (plane.heightOf(motion.base[other].xyz) > std::min(height, 0.0) - edge.length / 4) return false;
        const double limit = assembly.edgeStrainLimits[number];
        return strainOf(edge, motion) > (height < 0 ? limit / 2 : limit + yieldingStrainMargin);
    });
}

}  // namespace kinetake::cloth
