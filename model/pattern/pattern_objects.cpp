#include "model/pattern/pattern_objects.h"

#include <map>

#include "model/core/function_ref.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

/// Each row of the property starts with an edge's number.
Status readCurves(const Object& object, const char* property, Outline& outline,
                  FunctionRef<void(EdgeShape&, Vec3)> add) {
    for (const Vec3& row : object.value<PointList>(property)) {
        if (row.x < 0 || row.x >= static_cast<double>(outline.size()) || row.x != std::floor(row.x))
            return badInput("the outline has no edge %1"_tr, row.x).in(object, property);
        EdgeShape& shape = outline.shapes[static_cast<std::size_t>(row.x)];
        add(shape, {row.y, row.z, 0});
        if (shape.controls.size() > 2)
            return badInput("edge %1 has more than 2 control points"_tr, row.x).in(object, property);
        if (int{!shape.controls.empty()} + int{!shape.through.empty()} + int{shape.bulge != 0} > 1)
            return badInput("edge %1 has two kinds of curve"_tr, row.x).in(object, property);
    }
    return {};
}

/// So that files hold 0.35, not 0.35000000000000003.
double rounded(double value, double steps) {
    return std::round(value * steps) / steps + 0.0;
}

Vec3 rounded(Vec3 point, double steps = 1e7) {
    return {rounded(point.x, steps), rounded(point.y, steps), rounded(point.z, steps)};
}

PointList rounded(PointList points, double steps = 1e7) {
    for (Vec3& point : points) point = rounded(point, steps);
    return points;
}

Status checkDrape(const PanelDrape& drape) {
    const bool fits = drape.positions.size() == drape.points.size() &&
                      (drape.empty() || (drape.corners.size() > 2 && drape.corners.back() > 2 &&
                                         std::ranges::max(drape.corners) == drape.corners.back() &&
                                         drape.corners.back() <= drape.points.size()));
    if (fits && drape.points.size() <= pattern_limits::vertices) return {};
    return badInput("it does not match drape_points and drape_corners; clear all three"_tr);
}

Result<Seam> seamOf(const Object& object, const std::map<std::string, std::size_t>& panels) {
    Seam seam{.id = object.id,
              .name = object.name,
              .flipped = object.value<bool>("flipped"),
              .foldAngle = object.value<double>("fold_angle")};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string property = side == 0 ? "a" : "b", name = object.value<std::string>(property);
        const auto panel = panels.find(name);
        if (panel == panels.end())
            return badInput("\"%1\" is not a panel of the same garment"_tr, name).in(object, property);
        seam.sides[side] = {panel->second, object.value<Indices>(property + "_edges")};
    }
    return seam;
}

Object panelObjectOf(const Panel& panel, const ObjectType* (*typeWith)(Trait)) {
    Object object{.name = panel.name, .type = typeWith(Trait::Panel)};
    setOutline(object, panel.outline);
    object.setValue("position", rounded(panel.position));
    object.setValue("rotation", rounded(panel.rotation));
    object.setValue("wrap_radius", panel.wrapRadius);
    if (panel.grain != 0) object.setValue("grain", rounded(panel.grain, 1e3));
    for (const PanelHole& hole : panel.holes)
        setOutline(object.children.emplace_back(Object{.name = hole.name, .type = typeWith(Trait::Hole)}),
                   hole.outline);
    for (const FoldLine& line : panel.foldLines) {
        Object& child =
            object.children.emplace_back(Object{.name = line.name, .type = typeWith(Trait::FoldLine)});
        child.setValue("points", rounded(line.points));
        child.setValue("fold_angle", line.angle);
    }
    return object;
}

}  // namespace

Result<Outline> outlineOf(const Object& object) {
    Outline outline = Outline::straight(object.value<PointList>("outline"));
    KT_TRY(readCurves(object, "curves", outline,
                      [](EdgeShape& shape, Vec3 point) { shape.controls.push_back(point); }));
    KT_TRY(readCurves(object, "curve_points", outline,
                      [](EdgeShape& shape, Vec3 point) { shape.through.push_back(point); }));
    KT_TRY(readCurves(object, "arcs", outline, [](EdgeShape& shape, Vec3 row) { shape.bulge = row.x; }));
    return outline;
}

void setOutline(Object& object, const Outline& outline) {
    PointList curves, curvePoints, arcs;
    for (std::size_t edge = 0; edge < outline.size(); ++edge) {
        const EdgeShape& shape = outline.shapes[edge];
        const auto number = static_cast<double>(edge);
        for (const Vec3& point : shape.controls) curves.push_back({number, point.x, point.y});
        for (const Vec3& point : shape.through) curvePoints.push_back({number, point.x, point.y});
        if (shape.bulge != 0) arcs.push_back({number, shape.bulge, 0});
    }
    object.setValue("outline", rounded(outline.corners));
    object.setValue("curves", rounded(curves));
    object.setValue("curve_points", rounded(curvePoints));
    object.setValue("arcs", rounded(arcs));
}

Result<Panel> panelOf(const Object& object, const Object& garment) {
    Panel panel{.id = object.id,
                .name = object.name,
                .grain = (object.isSet("grain") ? object : garment).value<double>("grain"),
                .position = object.value<Vec3>("position"),
                .rotation = object.value<Vec3>("rotation"),
                .wrapRadius = object.value<double>("wrap_radius"),
                .drape = {object.value<PointList>("drape_points"), object.value<PointList>("drape"),
                          object.value<Indices>("drape_corners")}};
    KT_ASSIGN(panel.outline, outlineOf(object));
    if (const Status checked = checkDrape(panel.drape); !checked) return checked.error().in(object, "drape");
    for (const Object& child : object.children) {
        if (child.type->has(Trait::Hole)) {
            KT_ASSIGN(Outline outline, outlineOf(child));
            panel.holes.push_back({child.id, child.name, std::move(outline)});
        } else if (child.type->has(Trait::FoldLine)) {
            panel.foldLines.push_back(
                {child.id, child.name, child.value<PointList>("points"), child.value<double>("fold_angle")});
        }
    }
    return panel;
}

Result<Pattern> patternOf(const Object& garment) {
    Pattern pattern{garment.name};
    std::map<std::string, std::size_t> numbers;
    for (const Object& child : garment.children) {
        if (!child.type->has(Trait::Panel)) continue;
        numbers[child.name] = pattern.panels.size();
        KT_ASSIGN(pattern.panels.emplace_back(), panelOf(child, garment));
    }
    for (const Object& child : garment.children) {
        if (!child.type->has(Trait::Seam)) continue;
        KT_ASSIGN(pattern.seams.emplace_back(), seamOf(child, numbers));
    }
    return pattern;
}

Object garmentOf(const Pattern& pattern, const ObjectType* (*typeWith)(Trait)) {
    Object garment{.name = pattern.name, .type = typeWith(Trait::Garment)};
    for (const Panel& panel : pattern.panels) garment.children.push_back(panelObjectOf(panel, typeWith));
    for (const Seam& seam : pattern.seams) {
        Object& object =
            garment.children.emplace_back(Object{.name = seam.name, .type = typeWith(Trait::Seam)});
        for (std::size_t side = 0; side < 2; ++side) {
            const std::string property = side == 0 ? "a" : "b";
            object.setValue(property, pattern.panels[seam.sides[side].panel].name);
            object.setValue(property + "_edges", seam.sides[side].edges);
        }
        object.setValue("flipped", seam.flipped);
        object.setValue("fold_angle", seam.foldAngle);
    }
    return garment;
}

void setDrape(Object& panel, const PanelDrape& drape) {
    constexpr double stepsPerMetre = 1e5;
    panel.setValue("drape", rounded(drape.positions, stepsPerMetre));
    panel.setValue("drape_points", rounded(drape.points, 10 * stepsPerMetre));
    panel.setValue("drape_corners", drape.corners);
}

}  // namespace kinetake
