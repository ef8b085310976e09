#include "model/solvers/cloth/sewing/arrangement.h"

#include <numeric>

#include "model/geometry/bvh.h"

namespace kinetake::cloth {
namespace {

// In metres.
constexpr double bodyClearance = 0.01, panelClearance = 0.0035, threadClearance = 0.02,
                 layerClearance = 0.012;
constexpr double backingStep = 0.004, furthestBacking = 0.6;
/// A thread of this length goes round or over the body.
constexpr double longThread = 0.25;

}  // namespace

Arrangement::Arrangement(const Pattern& pattern, const PatternMesh& mesh, std::span<const PanelStart> starts)
    : mesh_(mesh), starts_(starts), positions_(mesh.points.size()) {
    for (std::uint32_t panel = 0; panel < pattern.panels.size(); ++panel) {
        const PatternMesh::Piece& piece = mesh.pieces[panel];
        const std::span<const Vec3> points = mesh.pointsOf(piece);
        Sheet& sheet = sheets_.emplace_back(Sheet{PanelPlacement(pattern.panels[panel]),
                                                  {points.begin(), points.begin() + piece.outlineCount},
                                                  {points.begin(), points.end()},
                                                  Aabb::of(points).grown(panelClearance)});
        const Polyline outline = Polyline::closed(sheet.polygon);
        const auto count = static_cast<int>(outline.length() / panelClearance);
        for (int k = 0; k < count; ++k) sheet.probes.push_back(outline.at(static_cast<double>(k) / count));
        panelOf_.resize(piece.endVertex, panel);
        moveTo(panel, 0);
    }
}

std::span<const Vec3> Arrangement::positionsOf(std::size_t panel) const {
    const PatternMesh::Piece& piece = mesh_.pieces[panel];
    return std::span(positions_).subspan(piece.firstVertex, piece.endVertex - piece.firstVertex);
}

void Arrangement::moveTo(std::size_t panel, double outward) {
    Sheet& sheet = sheets_[panel];
    const PatternMesh::Piece& piece = mesh_.pieces[panel];
    sheet.outward = outward;
    for (VertexIndex v = piece.firstVertex; v < piece.endVertex; ++v)
        positions_[v] = isFlat(panel) ? sheet.placement.positionOf(mesh_.points[v], outward)
                                      : starts_[panel].draped[v - piece.firstVertex];
    sheet.bounds = Aabb::of(positionsOf(panel)).grown(panelClearance);
}

double Arrangement::backAway(std::size_t panel, double direction, FunctionRef<bool()> isBlocked) {
    const double first = sheets_[panel].outward;
    for (int step = 0; step * backingStep < furthestBacking; ++step) {
        moveTo(panel, first + direction * step * backingStep);
        if (!isBlocked()) return step * backingStep;
    }
    moveTo(panel, first);
    return infinity;
}

bool Arrangement::reaches(std::size_t panel, std::size_t other) const {
    const Sheet &own = sheets_[panel], &sheet = sheets_[other];
    const Polyline outline = Polyline::closed(sheet.polygon);
    return std::ranges::any_of(own.probes, [&](Vec3 probe) {
        const Vec3 point =
                       sheet.placement.pointOf(own.placement.positionOf(probe, own.outward), sheet.outward),
                   foot{point.x, point.y, 0};
        return sheet.flatBounds.contains(toEigen(point)) &&
               (isInsidePolygon(foot, sheet.polygon) || outline.nearestTo(foot).distance < panelClearance);
    });
}

bool Arrangement::meetsAny(std::size_t panel, std::size_t before) const {
    for (std::size_t other = 0; other < sheets_.size(); ++other) {
        if (other == panel || !isFlat(other) || (other >= before && isMovable(other))) continue;
        if (sheets_[panel].bounds.intersects(sheets_[other].bounds) &&
            (reaches(panel, other) || reaches(other, panel)))
            return true;
    }
    return false;
}

void Arrangement::clear(const Obstacles& bodies, const Obstacles& cloth, double edgeLength) {
    // A panel that crosses a surface has a vertex this near to it.
    const double reach = std::max(bodyClearance, 0.55 * edgeLength);
    for (std::size_t panel = 0; panel < sheets_.size(); ++panel) {
        if (!isMovable(panel)) continue;
        const auto isNear = [&](Vec3 point) {
            return bodies.isWithin(point, reach) || cloth.isWithin(point, reach);
        };
        const auto isBlocked = [&] {
            return std::ranges::any_of(positionsOf(panel), isNear) ||
                   bodies.encloses(positionsOf(panel)[0]) || meetsAny(panel, panel);
        };
        // A panel that was placed with its wrong side out must not go right through the body.
        constexpr double throughABody = 0.12;
        const double forward = backAway(panel, 1, isBlocked);
        if (forward < throughABody || sheets_[panel].placement.isWrapped()) continue;
        const double found = sheets_[panel].outward;
        moveTo(panel, 0);
        if (!(3 * backAway(panel, -1, isBlocked) < forward)) moveTo(panel, found);
    }
}

void Arrangement::layer(std::span<const Edge> threads, std::span<const double> panelDepths) {
    std::vector<std::size_t> order(sheets_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t panel) { return panelDepths[panel]; });
    for (const std::size_t panel : order) {
        const Sheet& sheet = sheets_[panel];
        if (!isMovable(panel) || sheet.placement.isWrapped()) continue;
        const auto pierces = [&](const Edge& thread) {
            constexpr double leastSteepness = 0.8;
            if (std::max(panelDepths[panelOf_[thread[0]]], panelDepths[panelOf_[thread[1]]]) >=
                panelDepths[panel])
                return false;
            const Vec3 a = sheet.placement.pointOf(positions_[thread[0]], sheet.outward),
                       b = sheet.placement.pointOf(positions_[thread[1]], sheet.outward);
            return length(b - a) > longThread && a.z * b.z < 0 &&
                   std::abs(a.z - b.z) > leastSteepness * length(b - a) &&
                   isInsidePolygon(a + (b - a) * (a.z / (a.z - b.z)), sheet.polygon);
        };
        const double moved = backAway(panel, 1, [&] { return std::ranges::any_of(threads, pierces); });
        if (moved == 0 || moved == infinity) continue;
        moveTo(panel, sheet.outward + layerClearance);
        backAway(panel, 1, [&] { return meetsAny(panel, sheets_.size()); });
    }
}

std::vector<bool> Arrangement::stepAside(std::span<const Edge> threads) {
    // A thread's ends are left out, since panels that are sewn together do stand close.
    constexpr double mostSteepness = 0.3, endFraction = 0.15;
    std::vector<bool> stepped(sheets_.size());
    const std::vector<Vec3> first = positions_;
    for (std::size_t panel = 0; panel < sheets_.size(); ++panel) {
        if (!isMovable(panel) || sheets_[panel].placement.isWrapped()) continue;
        std::vector<std::array<Vec3, 2>> paths;
        std::vector<Aabb> boxes;
        for (const auto& [a, b] : threads) {
            const Vec3 along = first[b] - first[a];
            if (panelOf_[a] == panel || panelOf_[b] == panel || length(along) < longThread ||
                std::abs(dot(along, normalAt(mesh_.pieces[panel].firstVertex))) >
                    mostSteepness * length(along))
                continue;
            paths.push_back({first[a] + along * endFraction, along * (1 - 2 * endFraction)});
            boxes.push_back(sweptAabb(paths.back()[0], paths.back()[0] + paths.back()[1], threadClearance));
        }
        const Bvh bvh(boxes);
        const auto isInTheWay = [&](Vec3 point) {
            bool isNear = false;
            bvh.forEachOverlap(Aabb{point, point}, [&](std::size_t k) {
                const Vec3 offset = point - paths[k][0];
                isNear = isNear || length(offset - paths[k][1] * nearestFraction(offset, paths[k][1])) <
                                       threadClearance;
            });
            return isNear;
        };
        if (std::ranges::none_of(positionsOf(panel), isInTheWay)) continue;
        stepped[panel] = true;
        backAway(panel, 1, [&] {
            return std::ranges::any_of(positionsOf(panel), isInTheWay) || meetsAny(panel, sheets_.size());
        });
    }
    return stepped;
}

}  // namespace kinetake::cloth
