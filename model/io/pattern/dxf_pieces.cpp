#include "model/core/file_names.h"
#include "model/core/spelling.h"
#include "model/core/units.h"
#include "model/geometry/aabb.h"
#include "model/io/files/files.h"
#include "model/io/pattern/dxf.h"
#include "model/io/pattern/pattern_file.h"

namespace kinetake {
namespace {

using Path = DxfBlock::Path;

/// Points this close (m) are the same point.
constexpr double samePoint = 5e-4;
constexpr std::size_t mostPathsOnALayer = 5000;

/// Joins paths end to end, whichever way they run. One that stays open is closed by a straight line only if
/// `closesAll`. The largest loop comes first.
std::vector<Path> loopsOf(std::vector<Path> paths, bool closesAll) {
    std::vector<Path> loops;
    const auto meet = [](Vec3 a, Vec3 b) { return length(a - b) < samePoint; };
    while (!paths.empty()) {
        Path loop = std::move(paths.front());
        paths.erase(paths.begin());
        for (int endsTried = 0; endsTried < 2 && !(loop.size() > 2 && meet(loop.front(), loop.back()));) {
            const auto next = std::ranges::find_if(paths, [&](const Path& path) {
                return meet(path.front(), loop.back()) || meet(path.back(), loop.back());
            });
            if (next == paths.end()) {
                std::ranges::reverse(loop);
                ++endsTried;
                continue;
            }
            if (!meet(next->front(), loop.back())) std::ranges::reverse(*next);
            loop.insert(loop.end(), next->begin() + 1, next->end());
            paths.erase(next);
        }
        if (!closesAll && !meet(loop.front(), loop.back())) continue;
        loop.erase(std::unique(loop.begin(), loop.end(),
                               [](Vec3 a, Vec3 b) { return length(a - b) < samePoint / 10; }),
                   loop.end());
        if (meet(loop.front(), loop.back())) loop.pop_back();
        if (signedArea(loop) < 0) std::ranges::reverse(loop);
        if (signedArea(loop) > samePoint * samePoint) loops.push_back(std::move(loop));
    }
    std::ranges::stable_sort(loops, std::greater(), [](const Path& loop) { return signedArea(loop); });
    return loops;
}

/// A corner is a marked point, or one where the loop turns sharply. The points between become curves.
Outline outlineOfLoop(const Path& loop, std::span<const Vec3> marks) {
    constexpr double sharpTurn = 25 * radiansPerDegree, straightness = 1e-4;
    const std::size_t count = loop.size();
    std::vector<std::size_t> corners;
    for (std::size_t k = 0; k < count; ++k) {
        const Vec3 in = normalized(loop[k] - loop[(k + count - 1) % count]),
                   out = normalized(loop[(k + 1) % count] - loop[k]);
        const bool isMarked =
            std::ranges::any_of(marks, [&](Vec3 mark) { return length(mark - loop[k]) < samePoint; });
        if (isMarked || dot(in, out) < std::cos(sharpTurn)) corners.push_back(k);
    }
    if (corners.size() < 2) {
        const std::size_t first = corners.empty() ? 0 : corners[0];
        corners = {first, (first + count / 2) % count};
    }
    Outline outline;
    for (const std::size_t k : corners) outline.corners.push_back(loop[k]);
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        std::vector<Vec3>& through = outline.shapes.emplace_back().through;
        for (std::size_t k = (corners[edge] + 1) % count; k != corners[(edge + 1) % corners.size()];
             k = (k + 1) % count)
            through.push_back(outline.toChord(edge, loop[k]));
        const double chord = length(outline.endOf(edge) - outline.corners[edge]);
        if (std::ranges::all_of(through,
                                [&](Vec3 point) { return std::abs(point.y) * chord < straightness; }))
            through.clear();
    }
    return outline;
}

/// One block, in metres.
class DxfPiece {
public:
    DxfPiece(DxfBlock block, double metresPerUnit) : block_(std::move(block)) {
        for (auto& [layer, paths] : block_.paths) {
            for (Path& path : paths) {
                for (Vec3& point : path) point *= metresPerUnit;
            }
        }
        for (auto& [layer, points] : block_.points) {
            for (Vec3& point : points) point *= metresPerUnit;
        }
    }

    std::size_t countOn(int layer) { return block_.paths[layer].size() + block_.points[layer].size(); }

    Status check() {
        for (const int layer :
             {dxf_layer::cutLine, dxf_layer::sewLine, dxf_layer::cutOuts, dxf_layer::corners}) {
            if (countOn(layer) > mostPathsOnALayer)
                return badInput("it has more than %1 entities on layer %2"_tr, mostPathsOnALayer, layer);
            std::size_t points = 0;
            for (const Path& path : block_.paths[layer]) points += path.size();
            if (points > 10 * pattern_limits::curvePoints)
                return badInput("it has more than %1 curve points"_tr, pattern_limits::curvePoints);
        }
        return {};
    }

    /// As a block of a pattern file has it.
    Result<Panel> panel() {
        const bool isHalf = !block_.paths[dxf_layer::mirrorLine].empty();
        const std::vector<Path> cut = loopsOf(block_.paths[dxf_layer::cutLine], isHalf),
                                sewn = loopsOf(block_.paths[dxf_layer::sewLine], isHalf);
        // A sew line that is only along some edges encloses little or nothing.
        const bool hasSewLine =
            !sewn.empty() && (cut.empty() || signedArea(sewn[0]) > 0.1 * signedArea(cut[0]));
        if (!hasSewLine && cut.empty()) return badInput("its outline is not closed"_tr);
        return panelOf(hasSewLine ? sewn[0] : cut[0], loopsOf(block_.paths[dxf_layer::cutOuts], false));
    }

    /// As a plain drawing has them: each closed loop is a panel, or a hole if it lies in one.
    std::vector<Panel> loosePanels() {
        std::vector<std::pair<Path, std::vector<Path>>> pieces;
        for (Path& loop : loopsOf(block_.paths[dxf_layer::cutLine], false)) {
            const auto outer = std::ranges::find_if(
                pieces, [&](const auto& piece) { return isInsidePolygon(loop[0], piece.first); });
            if (outer == pieces.end()) {
                pieces.emplace_back(std::move(loop), std::vector<Path>());
            } else {
                outer->second.push_back(std::move(loop));
            }
        }
        std::vector<Panel> panels;
        panels.reserve(pieces.size());
        for (const auto& [loop, holes] : pieces) panels.push_back(panelOf(loop, holes));
        return panels;
    }

private:
    /// Adds the loop's image, if it lies on one side of the mirror line with an edge along it.
    void unfold(Path& loop, std::vector<Path>& holes) {
        if (block_.paths[dxf_layer::mirrorLine].empty()) return;
        const Path& line = block_.paths[dxf_layer::mirrorLine][0];
        const Vec3 normal = normalized(leftOf(line.back() - line.front()));
        const auto heightOf = [&](Vec3 point) { return dot(point - line.front(), normal); };
        const auto isOnLine = [&](Vec3 point) { return std::abs(heightOf(point)) < 2 * samePoint; };
        const auto [low, high] = std::ranges::minmax(loop, {}, heightOf);
        if (!isOnLine(low) && !isOnLine(high)) return;
        const auto image = [&](Vec3 point) { return point - normal * (2 * heightOf(point)); };
        for (std::size_t k = 0, count = loop.size(); k < count; ++k) {
            if (!isOnLine(loop[(k + count - 1) % count]) || !isOnLine(loop[k]) ||
                isOnLine(loop[(k + 1) % count]))
                continue;
            std::rotate(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(k), loop.end());
            while (isOnLine(loop[loop.size() - 2])) loop.pop_back();
            for (std::size_t v = loop.size() - 2; v > 0; --v) loop.push_back(image(loop[v]));
            for (Path hole : std::vector(holes)) {
                std::ranges::transform(hole, hole.begin(), image);
                holes.push_back(std::move(hole));
            }
            std::vector<Vec3>& marks = block_.points[dxf_layer::corners];
            std::ranges::transform(std::vector(marks), std::back_inserter(marks), image);
            return;
        }
    }

    Panel panelOf(Path loop, std::vector<Path> holes) {
        unfold(loop, holes);
        Panel panel{.outline = outlineOfLoop(loop, block_.points[dxf_layer::corners])};
        for (const Path& hole : holes)
            panel.holes.push_back({.name = "hole", .outline = outlineOfLoop(hole, {})});
        if (const std::vector<Path>& grains = block_.paths[dxf_layer::grain]; !grains.empty()) {
            const Vec3 along = grains[0][1] - grains[0][0];
            panel.grain = std::remainder(std::atan2(-along.x, along.y) / radiansPerDegree, 180);
        }
        // On a marker the grain runs along the table, but a piece is worn upright.
        constexpr double level = 89;
        const double turn = std::abs(panel.grain) > level ? -std::exchange(panel.grain, 0) : 0;
        const Transform upright =
            Transform::from({}, {0, 0, turn}) * Transform::from(-Aabb::of(loop).centre(), {});
        for (Vec3& corner : panel.outline.corners) corner = upright.point(corner);
        for (PanelHole& hole : panel.holes) {
            for (Vec3& corner : hole.outline.corners) corner = upright.point(corner);
        }
        return panel;
    }

    DxfBlock block_;
};

std::string attributeOf(const DxfBlock& block, const char* key) {
    const auto found = block.attributes.find(key);
    return found == block.attributes.end() ? "" : found->second;
}

/// The style's texts stand outside the blocks, though some programs repeat them inside.
std::string styleAttributeOf(const DxfDrawing& drawing, const char* key) {
    std::string value = attributeOf(drawing.entities, key);
    for (auto block = drawing.blocks.begin(); value.empty() && block != drawing.blocks.end(); ++block)
        value = attributeOf(*block, key);
    return value;
}

double metresPerDxfUnit(const DxfDrawing& drawing) {
    const std::string units = lowerCase(styleAttributeOf(drawing, "units"));
    constexpr double inch = 0.0254, millimetre = 0.001;
    if (units == "english" || units.starts_with("in")) return inch;
    if (!units.empty()) return units == "cm" ? 10 * millimetre : millimetre;
    const std::map<int, double> byCode{{1, inch}, {5, 10 * millimetre}, {6, 1}};
    return byCode.contains(drawing.insertionUnits) ? byCode.at(drawing.insertionUnits) : millimetre;
}

Status chooseSize(const DxfDrawing& drawing, const std::string& wanted, PatternFile& file) {
    for (const DxfBlock& block : drawing.blocks) {
        const std::string size = attributeOf(block, "size");
        if (!size.empty() && std::ranges::find(file.sizes, size) == file.sizes.end())
            file.sizes.push_back(size);
        if (file.sizes.size() > pattern_limits::panels)
            return badInput("there are more than %1 sizes"_tr, pattern_limits::panels);
    }
    if (file.sizes.empty()) return {};
    const std::string name = wanted.empty() ? styleAttributeOf(drawing, "sample size") : wanted;
    const auto found = std::ranges::find(file.sizes, lowerCase(name), lowerCase);
    if (found == file.sizes.end() && !wanted.empty())
        return badInput("there is no size \"%1\"; the nearest is \"%2\""_tr, wanted,
                        nearestSpelling(wanted, file.sizes));
    file.size = found == file.sizes.end() ? file.sizes.front() : *found;
    if (wanted.empty() && file.sizes.size() > 1)
        file.warnings.emplace_back("it holds %1 sizes, of which \"%2\" is read"_tr, file.sizes.size(),
                                   file.size);
    return {};
}

/// Upright and side by side, in front of where a body stands.
void standInRows(std::vector<Panel>& panels) {
    constexpr double gap = 0.05, ahead = 0.6, lowest = 0.3;
    const std::vector<Vec3> origins = arrangeInRows(panels, gap);
    Aabb all;
    for (std::size_t k = 0; k < panels.size(); ++k) {
        for (const Vec3& point : panels[k].outline.polygon()) all.extend(point + origins[k]);
    }
    for (std::size_t k = 0; k < panels.size(); ++k)
        panels[k].position = origins[k] + Vec3{-all.centre().x, lowest - all.low().y, ahead};
}

}  // namespace

Result<PatternFile> parsePatternDxf(std::string_view text, const std::string& size) {
    KT_ASSIGN(const DxfDrawing drawing, parseDxf(text));
    PatternFile file;
    KT_TRY(chooseSize(drawing, size, file));
    const double unit = metresPerDxfUnit(drawing);
    std::vector<Panel>& panels = file.pattern.panels;
    std::size_t notches = 0, innerLines = 0;
    for (const DxfBlock& block : drawing.blocks) {
        const std::string ownSize = attributeOf(block, "size"), pieceName = attributeOf(block, "piece name");
        const bool hasOutline =
            block.paths.contains(dxf_layer::cutLine) || block.paths.contains(dxf_layer::sewLine);
        // AutoCAD's own blocks, for dimensions and arrowheads, start with these.
        if (!hasOutline || block.name.starts_with('*') || block.name.starts_with('_') ||
            (!ownSize.empty() && ownSize != file.size))
            continue;
        if (panels.size() == pattern_limits::panels)
            return badInput("there are more than %1 panels"_tr, pattern_limits::panels);
        const std::string name = pieceName.empty() ? block.name : pieceName;
        DxfPiece piece(block, unit);
        const Status checked = piece.check();
        Result<Panel> panel = checked ? piece.panel() : checked.error();
        if (!panel) return onLine(block.line, panel.error().in(name));
        panels.emplace_back(*std::move(panel)).name = name;
        notches += piece.countOn(dxf_layer::notches);
        innerLines += piece.countOn(dxf_layer::innerLines);
        if (const std::string quantity = attributeOf(block, "quantity");
            !quantity.empty() && quantity != "1" && quantity != "1,0" && quantity != "0,1")
            file.warnings.emplace_back(
                "%1 is to be cut in a quantity of %2, and is read once; mirror it for a pair"_tr, name,
                quantity);
    }
    if (panels.empty()) {
        DxfPiece all(drawing.entities, unit);
        KT_TRY(all.check());
        panels = all.loosePanels();
        for (std::size_t k = 0; k < panels.size(); ++k) panels[k].name = "piece " + std::to_string(k + 1);
    }
    if (panels.empty()) return badInput("it has no closed outline on layer 1 or 14"_tr);
    KT_TRY(checkPattern(file.pattern));
    standInRows(panels);
    if (notches + innerLines > 0)
        file.warnings.emplace_back("%1 notches and %2 inner lines are ignored"_tr, notches, innerLines);
    for (const auto& [type, count] : drawing.unread)
        file.warnings.emplace_back("%1 entities of type %2 are not read"_tr, count, type);
    return file;
}

}  // namespace kinetake
