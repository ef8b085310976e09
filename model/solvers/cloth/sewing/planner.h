#pragma once

#include "model/solvers/cloth/sewing/arrangement.h"

namespace kinetake::cloth {

struct PlannedSewing {
    std::vector<Vec3> positions;  ///< Where each vertex starts.
    SewingPlan plan;
};

/// Places the panels round the colliders and the cloth in `earlier`, and decides how each thread closes.
/// docs/sewing.md gives the reason for each rule.
PlannedSewing planSewing(const Pattern& pattern, const PatternMesh& mesh, std::span<const PanelStart> starts,
                         double edgeLength, const World& world, const Assembly& earlier);

}  // namespace kinetake::cloth
