#include "model/io/pattern/pattern_sheet.h"

namespace kinetake {

PatternSheet::PatternSheet(const Pattern& pattern, double seamAllowance) {
    constexpr double millimetresPerMetre = 1000, gap = 0.02, longestMitre = 2;
    const std::vector<Vec3> origins = arrangeInRows(pattern.panels, gap + 2 * longestMitre * seamAllowance);
    for (std::size_t k = 0; k < origins.size(); ++k) {
        const Panel& panel = pattern.panels[k];
        // Cloth is cut with its right side up.
        const double facing = panel.facing(), middle = Aabb::of(panel.outline.polygon()).centre().x;
        const auto placed = [&](Path path) {
            for (Vec3& point : path)
                point = (Vec3{middle + facing * (point.x - middle), point.y, 0} + origins[k]) *
                        millimetresPerMetre;
            return path;
        };
        const Path outline = panel.outline.polygon(), grain = placed(grainLineOf(panel));
        Piece& piece = pieces.emplace_back(
            Piece{.name = panel.name,
                  .cutLine = placed(seamAllowance > 0 ? offsetPolygon(outline, seamAllowance) : outline),
                  .sewLine = placed(outline),
                  .corners = placed(panel.outline.corners),
                  .grain = {grain[0], grain[1]}});
        for (const PanelHole& hole : panel.holes) piece.holes.push_back(placed(hole.outline.polygon()));
        for (const FoldLine& line : panel.foldLines) piece.foldLines.push_back(placed(line.points));
        bounds.extend(Aabb::of(piece.cutLine));
    }
}

}  // namespace kinetake
