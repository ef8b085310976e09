#include "views/modules/cloth/editor/pattern/panel_tool.h"

#include <map>

#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/modules/cloth/editor/pattern/pattern_layout.h"
#include "views/tools/viewport.h"

namespace kinetake {
namespace {

/// The border of one panel in a garment's mesh, whose materials are its panels and whose UVs are the pattern.
class PanelBorder {
public:
    PanelBorder(const MeshGeometry& geometry, std::size_t panel) {
        const Mesh& mesh = *geometry.rest;
        if (mesh.cornerUvs.empty()) return;
        std::map<Edge, std::size_t> unpaired;
        for (std::size_t t = 0; t < mesh.triangleMaterials.size(); ++t) {
            for (std::size_t k = 0; k < 3 && mesh.triangleMaterials[t] == panel; ++k) {
                const VertexIndex a = mesh.triangles[t][k], b = mesh.triangles[t][(k + 1) % 3];
                if (unpaired.erase({b, a}) == 0) unpaired[{a, b}] = 3 * t + k;
            }
        }
        for (const auto& [ends, corner] : unpaired) {
            const Uv& uv = mesh.cornerUvs[corner];
            segments_.push_back(
                {{uv[0], uv[1], 0}, geometry.worldVertex(ends[0]), geometry.worldVertex(ends[1])});
        }
    }

    void mark(Shot& shot, Rgba color) const {
        for (const Segment& segment : segments_) markLine(shot, segment.from, segment.to, color, 2.5);
    }

    /// Of the vertex that is nearest to this point of the panel.
    std::optional<Vec3> positionOf(Vec3 point) const {
        if (segments_.empty()) return {};
        return std::ranges::min(segments_, {},
                                [&](const Segment& segment) { return length(segment.point - point); })
            .from;
    }

    /// What the body hides shows through faintly.
    static void markLine(Shot& shot, Vec3 from, Vec3 to, Rgba color, double width) {
        const Vec3 lift = shot.projection.forward() * -0.01;
        shot.marks.line(from + lift, to + lift, color, width);
        shot.marksOnTop.line(from, to, color.faded(0.3), 1);
    }

private:
    struct Segment {
        Vec3 point;  ///< Of its start, in the panel.
        Vec3 from, to;
    };

    std::vector<Segment> segments_;
};

void markSeam(Shot& shot, const MeshGeometry& mesh, const PatternLayout& layout, const Seam& seam) {
    if (std::max(seam.sides[0].panel, seam.sides[1].panel) >= layout.pieces.size()) return;
    const Rgba color = Rgba::of(selectionColor);
    const std::array borders{PanelBorder(mesh, seam.sides[0].panel), PanelBorder(mesh, seam.sides[1].panel)};
    const std::array runs{layout.runOf(seam.sides[0]), layout.runOf(seam.sides[1])};
    const auto join = [&](std::size_t fromSide, Vec3 from, std::size_t toSide, Vec3 to, double width) {
        const auto a = borders[fromSide].positionOf(from - layout.pieces[seam.sides[fromSide].panel].origin),
                   b = borders[toSide].positionOf(to - layout.pieces[seam.sides[toSide].panel].origin);
        if (a && b && !seam.sides[toSide].edges.empty()) PanelBorder::markLine(shot, *a, *b, color, width);
    };
    constexpr int pieces = 32;
    for (std::size_t side = 0; side < 2; ++side) {
        for (int k = 0; k < pieces; ++k)
            join(side, runs[side].at(1.0 * k / pieces), side, runs[side].at((k + 1.0) / pieces), 4);
    }
    for (const auto& [from, to] : sampleThreads(runs[0], runs[1], seam.flipped)) join(0, from, 1, to, 1.5);
}

}  // namespace

void PanelTool::setPendingSeam(ObjectId garment, const std::optional<Seam>& seam) {
    const auto sidesOf = [](const std::optional<Seam>& one) { return one ? one->sides : Seam().sides; };
    if (sidesOf(seam) != sidesOf(pendingSeam_)) viewport().update();
    pendingGarment_ = garment;
    pendingSeam_ = seam;
}

void PanelTool::mark(Shot& shot) {
    for (const Object* garment : shot.scene->objectsOfType(garmentType())) {
        const MeshGeometry* mesh = shownCloth(shot, garment->id);
        const bool isPending = pendingSeam_ && pendingGarment_ == garment->id;
        const auto isSelected = [&](const Object& child) { return shot.isSelected(child.id); };
        if (!mesh || (!isPending && std::ranges::none_of(garment->children, isSelected))) continue;
        const PatternLayout layout(shot.scene, garment->id);
        for (std::size_t k = 0; k < layout.pieces.size(); ++k) {
            if (shot.isSelected(layout.pattern.panels[k].id))
                PanelBorder(*mesh, k).mark(shot, Rgba::of(selectionColor));
        }
        for (const Seam& seam : layout.pattern.seams) {
            if (shot.isSelected(seam.id) && !isPending) markSeam(shot, *mesh, layout, seam);
        }
        if (isPending) markSeam(shot, *mesh, layout, *pendingSeam_);
    }
}

}  // namespace kinetake
