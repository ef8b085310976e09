#include "views/viewport/mesh_defects.h"

namespace kinetake {

QColor defectColor(MeshDefect defect) {
    switch (defect) {
        case MeshDefect::ZeroArea:
        case MeshDefect::Sliver:
            return {255, 214, 64};
        case MeshDefect::RepeatedFace:
        case MeshDefect::NonManifoldEdge:
            return {214, 128, 255};
        case MeshDefect::ClashingWinding:
            return {110, 226, 130};
        case MeshDefect::LoosePanel:
            return {130, 158, 255};
        case MeshDefect::Weldable:
            return {48, 226, 232};
        case MeshDefect::SelfIntersection:
            return {255, 122, 40};
    }
    return {};
}

void markDefects(DebugDraw& debugDraw, const MeshGeometry& mesh, std::span<const MeshFinding> findings) {
    // More would slow the view and tell nothing new.
    constexpr std::size_t mostFaces = 50'000, mostDots = 1'500;
    for (const MeshFinding& finding : findings) {
        const Rgba color = Rgba::of(defectColor(finding.defect));
        const bool wholePanels = finding.defect == MeshDefect::LoosePanel;
        const std::size_t stride = finding.triangles.size() / mostFaces + 1;
        for (std::size_t k = 0; k < finding.triangles.size(); k += stride) {
            if (finding.triangles[k] >= mesh.rest->triangles.size()) continue;
            const auto [a, b, c] = mesh.rest->triangles[finding.triangles[k]];
            const std::array corners{mesh.worldVertex(a), mesh.worldVertex(b), mesh.worldVertex(c)};
            debugDraw.triangle(corners, color.faded(wholePanels ? 0.25 : 0.75));
            // A face at fault is often too thin to see.
            if (!wholePanels && finding.triangles.size() <= mostDots) {
                debugDraw.dot((corners[0] + corners[1] + corners[2]) / 3, color, 4);
            }
        }
    }
}

}  // namespace kinetake
