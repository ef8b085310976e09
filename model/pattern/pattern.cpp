#include "model/pattern/pattern.h"

#include <map>
#include <numbers>

#include "model/geometry/bvh.h"

namespace kinetake {
namespace {

/// Of an outline or a hole.
struct TracedSegment {
    Vec3 from, to;
    std::size_t loop, edge;
};

/// Segments that only touch, or cross by less than a micrometre, do not count.
bool crossProperly(const TracedSegment& a, const TracedSegment& b) {
    const auto straddles = [](const TracedSegment& line, const TracedSegment& other) {
        constexpr double tolerance = 1e-6;
        const Vec3 normal = normalized(leftOf(line.to - line.from));
        const double first = dot(other.from - line.from, normal), second = dot(other.to - line.from, normal);
        return std::min(first, second) < -tolerance && std::max(first, second) > tolerance;
    };
    return straddles(a, b) && straddles(b, a);
}

Status checkCrossings(const Panel& panel) {
    std::vector<TracedSegment> segments;
    std::vector<Aabb> boxes;
    for (std::size_t loop = 0; loop <= panel.holes.size(); ++loop) {
        const Outline& outline = loop == 0 ? panel.outline : panel.holes[loop - 1].outline;
        for (std::size_t edge = 0; edge < outline.size(); ++edge) {
            const Polyline line = outline.trace(edge);
            for (std::size_t k = 1; k < line.points().size(); ++k) {
                segments.push_back({line.points()[k - 1], line.points()[k], loop, edge});
                boxes.push_back(sweptAabb(segments.back().from, segments.back().to, 0));
                if (!(length(segments.back().to) <= pattern_limits::reach))
                    return badInput("edge %1 is more than %2 m from the panel's origin; check the units"_tr,
                                    edge, pattern_limits::reach);
            }
        }
    }
    const Bvh bvh(boxes);
    for (std::size_t k = 0; k < segments.size(); ++k) {
        std::size_t first = segments.size();
        bvh.forEachNeighbour(k, [&](std::size_t other) {
            if (other > k && crossProperly(segments[k], segments[other])) first = std::min(first, other);
        });
        if (first == segments.size()) continue;
        const TracedSegment &own = segments[k], &other = segments[first];
        if (other.loop == 0)
            return badInput("its outline crosses itself: edge %1 crosses edge %2"_tr, own.edge, other.edge);
        const PanelHole& hole = panel.holes[other.loop - 1];
        if (own.loop == 0) return badInput("it crosses edge %1 of the outline"_tr, own.edge).in(hole);
        return badInput("its edge %1 crosses a hole"_tr, other.edge).in(hole);
    }
    return {};
}

Status checkSize(const Panel& panel) {
    std::size_t corners = 0, curvePoints = 0;
    const auto count = [&](const Outline& outline) {
        corners += outline.size();
        for (const EdgeShape& shape : outline.shapes) curvePoints += shape.through.size();
    };
    count(panel.outline);
    for (const PanelHole& hole : panel.holes) count(hole.outline);
    for (const FoldLine& line : panel.foldLines) curvePoints += line.points.size();
    if (corners > pattern_limits::corners)
        return badInput("it has more than %1 corners"_tr, pattern_limits::corners);
    if (curvePoints > pattern_limits::curvePoints)
        return badInput("it has more than %1 curve points"_tr, pattern_limits::curvePoints);
    return {};
}

Status checkShape(const Panel& panel) {
    constexpr double leastArea = 1e-6;
    KT_TRY(checkSize(panel));
    if (panel.outline.size() < 2) return badInput("its outline needs at least 3 corners"_tr);
    KT_TRY(checkCrossings(panel));
    const std::vector<Vec3> polygon = panel.outline.polygon();
    if (std::abs(signedArea(polygon)) < leastArea) return badInput("its outline encloses no area"_tr);
    for (const PanelHole& hole : panel.holes) {
        if (std::abs(signedArea(hole.outline.polygon())) < leastArea)
            return badInput("its outline encloses no area"_tr).in(hole);
        if (!isInsidePolygon(hole.outline.corners[0], polygon))
            return badInput("it is outside the panel"_tr).in(hole);
    }
    return {};
}

}  // namespace

PanelPlacement::PanelPlacement(const Panel& panel)
    : transform_(Transform::from(panel.position, panel.rotation)),
      inverse_(transform_.inverse()),
      facing_(panel.facing()),
      radius_(panel.wrapRadius) {
    if (!isWrapped()) return;
    // Its two ends must not overlap.
    constexpr double mostOfATurn = 0.94;
    const Aabb bounds = Aabb::of(panel.outline.polygon());
    middle_ = bounds.centre().x;
    radius_ = std::max(radius_, bounds.size().x / (2 * std::numbers::pi * mostOfATurn));
}

Vec3 PanelPlacement::positionOf(Vec3 point, double outward) const {
    if (!isWrapped()) return transform_.point({point.x, point.y, facing_ * outward});
    const double radius = radius_ + outward, angle = (point.x - middle_) / radius;
    return transform_.point(
        {middle_ + radius * std::sin(angle), point.y, facing_ * (radius * std::cos(angle) - radius_)});
}

Vec3 PanelPlacement::normalAt(Vec3 point) const {
    const double angle = isWrapped() ? (point.x - middle_) / radius_ : 0;
    return transform_.direction({std::sin(angle), 0, facing_ * std::cos(angle)});
}

Vec3 PanelPlacement::pointOf(Vec3 position, double outward) const {
    const Vec3 point = inverse_.point(position);
    if (!isWrapped()) return {point.x, point.y, facing_ * point.z - outward};
    const double radius = radius_ + outward, ahead = facing_ * point.z + radius_;
    return {middle_ + radius * std::atan2(point.x - middle_, ahead), point.y,
            std::hypot(point.x - middle_, ahead) - radius};
}

Status checkPanel(const Panel& panel) {
    const Status checked = checkShape(panel);
    return checked ? checked : checked.error().in(panel);
}

Status checkPattern(const Pattern& pattern) {
    if (pattern.panels.size() > pattern_limits::panels)
        return badInput("there are more than %1 panels"_tr, pattern_limits::panels);
    if (pattern.seams.size() > pattern_limits::seams)
        return badInput("there are more than %1 seams"_tr, pattern_limits::seams);
    for (const Panel& panel : pattern.panels) KT_TRY(checkPanel(panel));
    std::map<std::pair<std::size_t, std::uint32_t>, const Seam*> sewn;
    for (const Seam& seam : pattern.seams) {
        for (const auto& [index, edges] : seam.sides) {
            const Panel& panel = pattern.panels[index];
            if (edges.empty()) return badInput("it names no edge of %1"_tr, panel.name).in(seam);
            for (const std::uint32_t edge : edges) {
                if (edge >= panel.outline.size()) {
                    return badInput("%1 has no edge %2; its edges are 0 to %3"_tr, panel.name, edge,
                                    panel.outline.size() - 1)
                        .in(seam);
                }
                if (const auto [entry, isNew] = sewn.emplace(std::pair(index, edge), &seam); !isNew) {
                    return badInput("edge %1 of %2 is sewn twice; it is already in %3"_tr, edge, panel.name,
                                    entry->second->name)
                        .in(seam);
                }
            }
        }
    }
    return {};
}

std::vector<Vec3> grainLineOf(const Panel& panel) {
    const std::vector<Vec3> polygon = panel.outline.polygon();
    Vec3 moment;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Vec3 a = polygon[k], b = polygon[(k + 1) % polygon.size()];
        moment += (a + b) * cross(a, b).z;
    }
    constexpr double halfLength = 0.2;
    const double area = signedArea(polygon);
    const Vec3 along = Transform::from({}, {0, 0, panel.grain}).axis(1);
    const Vec3 centroid = area != 0 ? moment / (6 * area) : Vec3{};
    const Vec3 half = along * (halfLength * dot(componentAbs(along), Aabb::of(polygon).size()));
    return {centroid - half, centroid + half};
}

std::vector<Vec3> arrangeInRows(std::span<const Panel> panels, double gap) {
    constexpr double widthOverHeight = 1.5;
    std::vector<Aabb> boxes;
    double area = 0;
    for (const Panel& panel : panels) {
        const Vec3 size = boxes.emplace_back(Aabb::of(panel.outline.polygon()).grown(gap / 2)).size();
        area += size.x * size.y;
    }
    std::vector<Vec3> origins;
    Vec3 cursor;
    double rowHeight = 0;
    for (const Aabb& box : boxes) {
        if (cursor.x > 0 && cursor.x + box.size().x / 2 > std::sqrt(area * widthOverHeight))
            cursor = {0, cursor.y - std::exchange(rowHeight, 0), 0};
        origins.push_back(cursor - Vec3{box.low().x, box.high().y, 0});
        cursor.x += box.size().x;
        rowHeight = std::max(rowHeight, box.size().y);
    }
    return origins;
}

}  // namespace kinetake
