#include "views/modules/cloth/editor/pattern/pattern_layout.h"

#include "model/pattern/pattern_objects.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"

namespace kinetake {

PatternLayout::PatternLayout(ScenePtr source, ObjectId garmentId)
    : scene(std::move(source)), garment(garmentId == sceneId ? nullptr : scene->find(garmentId)) {
    if (!garment) return;
    Result<Pattern> read = patternOf(*garment);
    if (!read) {
        problem = read.error();
        return;
    }
    pattern = *std::move(read);
    const std::vector<Vec3> origins = drafting::layoutOf(*garment, pattern);
    for (std::size_t k = 0; k < origins.size(); ++k) {
        Outline outline = pattern.panels[k].outline;
        for (Vec3& corner : outline.corners) corner += origins[k];
        Piece& piece = pieces.emplace_back(Piece{origins[k], outline.polygon()});
        for (std::size_t edge = 0; edge < outline.size(); ++edge) piece.edges.push_back(outline.trace(edge));
    }
}

std::optional<std::size_t> PatternLayout::indexOf(ObjectId panel) const {
    const auto found = std::ranges::find(pattern.panels, panel, &Panel::id);
    if (found == pattern.panels.end()) return {};
    return found - pattern.panels.begin();
}

Polyline PatternLayout::runOf(const Seam::Side& side) const {
    const Piece& piece = pieces[side.panel];
    std::vector<Vec3> points;
    for (const std::uint32_t edge : side.edges) {
        if (edge < piece.edges.size())
            std::ranges::copy(piece.edges[edge].points(), std::back_inserter(points));
    }
    if (points.empty()) points.push_back(piece.origin);
    return Polyline(std::move(points));
}

Aabb PatternLayout::bounds() const {
    Aabb all;
    for (const Piece& piece : pieces) all.extend(Aabb::of(piece.polygon));
    return all;
}

std::vector<PatternHit> PatternLayout::handlesOf(std::size_t index) const {
    using enum PatternHit::Part;
    const Panel& panel = pattern.panels[index];
    const Piece& piece = pieces[index];
    std::vector<PatternHit> handles;
    if (piece.polygon.empty()) return handles;
    for (std::size_t edge = 0; edge < piece.edges.size(); ++edge) {
        const EdgeShape& shape = panel.outline.shapes[edge];
        for (std::size_t k = 0; k < shape.controls.size(); ++k) {
            handles.push_back({.part = Control,
                               .panel = panel.id,
                               .number = edge,
                               .control = k,
                               .point = piece.origin + panel.outline.fromChord(edge, shape.controls[k])});
        }
        if (shape.controls.empty() && shape.through.empty()) {
            handles.push_back({.part = Middle,
                               .panel = panel.id,
                               .number = edge,
                               .fraction = 0.5,
                               .point = piece.edges[edge].at(0.5)});
        }
    }
    const auto addInner = [&](ObjectId id, const std::vector<Vec3>& points) {
        for (std::size_t k = 0; k < points.size(); ++k)
            handles.push_back({.part = InnerPoint,
                               .panel = panel.id,
                               .number = k,
                               .inner = id,
                               .point = piece.origin + points[k]});
    };
    for (const PanelHole& hole : panel.holes) addInner(hole.id, hole.outline.corners);
    for (const FoldLine& line : panel.foldLines) addInner(line.id, line.points);
    handles.push_back({.part = Grain, .panel = panel.id, .point = piece.origin + grainLineOf(panel)[1]});
    return handles;
}

std::optional<PatternHit> PatternLayout::edgeAt(Vec3 point, double reach) const {
    std::optional<PatternHit> best;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        for (std::size_t edge = 0; edge < pieces[k].edges.size(); ++edge) {
            const Polyline::Nearest nearest = pieces[k].edges[edge].nearestTo(point);
            if (nearest.distance > reach) continue;
            reach = nearest.distance;
            best = PatternHit{.part = PatternHit::Part::OnEdge,
                              .panel = pattern.panels[k].id,
                              .number = edge,
                              .fraction = nearest.fraction,
                              .point = nearest.point};
        }
    }
    return best;
}

std::optional<PatternHit> PatternLayout::panelAt(Vec3 point) const {
    for (std::size_t k = pieces.size(); k-- > 0;) {
        if (isInsidePolygon(point, pieces[k].polygon))
            return PatternHit{.panel = pattern.panels[k].id, .point = point};
    }
    return {};
}

std::optional<PatternHit> PatternLayout::partAt(Vec3 point, double reach, ObjectId activePanel) const {
    const std::optional<std::size_t> active = indexOf(activePanel);
    std::vector<PatternHit> points = active ? handlesOf(*active) : std::vector<PatternHit>();
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        for (std::size_t corner = 0; corner < pieces[k].edges.size(); ++corner) {
            points.push_back({.part = PatternHit::Part::Corner,
                              .panel = pattern.panels[k].id,
                              .number = corner,
                              .point = pieces[k].edges[corner].points().front()});
        }
    }
    const auto distanceTo = [&](const PatternHit& hit) { return length(hit.point - point); };
    const auto nearest = std::ranges::min_element(points, {}, distanceTo);
    if (nearest != points.end() && distanceTo(*nearest) <= reach) return *nearest;
    const std::optional<PatternHit> edge = edgeAt(point, reach);
    return edge ? edge : panelAt(point);
}

std::vector<std::array<Vec3, 2>> sampleThreads(const Polyline& first, const Polyline& second, bool flipped) {
    constexpr double spacing = 0.05;
    const int gaps = std::clamp(static_cast<int>(first.length() / spacing), 2, 16);
    std::vector<std::array<Vec3, 2>> threads;
    for (int k = 0; k <= gaps; ++k) {
        const double fraction = static_cast<double>(k) / gaps;
        threads.push_back({first.at(fraction), second.at(flipped ? fraction : 1 - fraction)});
    }
    return threads;
}

}  // namespace kinetake
