#include "model/solvers/cloth/garment_types.h"

#include "model/pattern/pattern.h"
#include "model/solvers/cloth/cloth_properties.h"

namespace kinetake {
namespace {

struct SeamSettings {
    std::string a, b;
    Indices aEdges, bEdges;
    bool flipped = false;
    double foldAngle = 0;
};

struct FoldLineSettings {
    PointList points;
    double foldAngle = 90;
};

constexpr Vec3 garmentColor{0.36, 0.55, 0.74};
/// At 180° the two layers would lie in each other.
constexpr double sharpestFold = 175;

template <class S>
void addOutline(TypeBuilder<S>& type) {
    constexpr double reach = pattern_limits::reach, furthestInChords = 1e4;
    type.add(&S::outline, "outline", "Outline"_tr, "Its corners. Edge i runs from corner i to the next."_tr)
        .kind(Kind::PlanePoints)
        .unit("m")
        .range(-reach, reach);
    type.add(
            &S::curves, "curves", "Bézier curves"_tr,
            "[edge, u, v] for each control point, at most two for an edge. u goes from 0 to 1 along its chord, and v to the left."_tr)
        .range(-furthestInChords, furthestInChords)
        .hidden();
    type.add(&S::curvePoints, "curve_points", "Curve points"_tr,
             "[edge, u, v] for each point that an edge passes through, in order."_tr)
        .range(-furthestInChords, furthestInChords)
        .hidden();
    type.add(
            &S::arcs, "arcs", "Arcs"_tr,
            "[edge, bulge] for each arc. The bulge is the tangent of a quarter of its angle, anticlockwise."_tr)
        .kind(Kind::PlanePoints)
        .range(-furthestInChords, furthestInChords)
        .hidden();
}

void addPrint(TypeBuilderBase& type) {
    type.display("print", std::string(), "Print"_tr,
                 "An image that is repeated over the fabric, upright along the grain."_tr)
        .kind(Kind::ImagePath);
    type.display("print_width", 0.1, "Print width"_tr, "The real width of one repeat."_tr)
        .unit("m")
        .range(1e-3, 100)
        .soft(0.01, 1);
}

ObjectType describeGarment() {
    using S = GarmentSettings;
    TypeBuilder<S> type("garment", "Garment"_tr,
                        "Flat panels that are sewn together round a body, and then drape."_tr);
    type.kindOf("cloth");
    type.trait(Trait::Garment);
    type.trait(Trait::Surface);
    type.add(&S::edgeLength, "edge_length", "Edge length"_tr,
             "The size of its triangles. Shorter edges give finer folds, and take longer."_tr)
        .unit("m")
        .range(0.002, 1)
        .soft(0.006, 0.04);
    addCollisionSettings(type);
    addPinsFollow(type);
    type.appearance(garmentColor);
    addPrint(type);
    addColorBy(type);
    addFabric(type);
    return type.build();
}

ObjectType describePanel() {
    using S = PanelSettings;
    TypeBuilder<S> type("panel", "Panel"_tr,
                        "A flat piece of a garment. Its outline runs anticlockwise on its right side."_tr);
    type.childOf("garment");
    type.trait(Trait::Panel);
    type.position();
    type.trait(Trait::Rotatable);
    type.add(&S::rotation, "rotation", "Rotation"_tr, "Turns about X, then Y, then Z."_tr)
        .unit("°")
        .range(-1e9, 1e9)
        .soft(-180, 180);
    type.add(&S::wrapRadius, "wrap_radius", "Wrap radius"_tr,
             "It starts curved round an arm or a waist this far behind it; flat if 0."_tr)
        .unit("m")
        .range(0, 100)
        .soft(0, 0.4);
    type.section("Edges"_tr);
    type.add(&S::pinnedEdges, "pinned_edges", "Pinned"_tr, "Edges that stay where they are placed."_tr)
        .kind(Kind::Edges);
    type.add(&S::elasticEdges, "elastic_edges", "Elastic"_tr, "Edges that an elastic gathers."_tr)
        .kind(Kind::Edges);
    type.add(&S::elasticRatio, "elastic_ratio", "Elastic length"_tr,
             "The elastic's length at rest, as a fraction of its edge's."_tr)
        .range(0.1, 1);
    type.add(&S::elasticStiffness, "elastic_stiffness", "Elastic strength"_tr,
             "The force that doubles the elastic's length."_tr)
        .unit("N")
        .range(0.01, 1e4)
        .soft(1, 100);
    type.add(&S::drape, "drape", "Drape"_tr,
             "Where an earlier mesh of it hung. It starts from there instead of flat."_tr)
        .unit("m")
        .range(-1e3, 1e3)
        .hidden();
    type.add(&S::drapePoints, "drape_points", "Drape points"_tr,
             "The vertices of that mesh in the pattern, the outline's first."_tr)
        .kind(Kind::PlanePoints)
        .unit("m")
        .range(-pattern_limits::reach, pattern_limits::reach)
        .hidden();
    type.add(&S::drapeCorners, "drape_corners", "Drape corners"_tr,
             "The vertex at each corner of that mesh, and then the count of its outline's."_tr)
        .hidden();
    type.section("Display"_tr);
    type.display("color", garmentColor, "Colour"_tr, "The colour that it is drawn in."_tr)
        .kind(Kind::Color)
        .range(0, 1)
        .implied([](const Object&, const Object& garment) { return garment.get("color").at(0); });
    addPrint(type);
    type.display("layout", Vec3{}, "Layout"_tr, "Where it lies in the Pattern dock."_tr)
        .unit("m")
        .range(-1e4, 1e4)
        .hidden();
    type.display("symmetric", false, "Symmetric"_tr,
                 "The Pattern dock keeps it symmetric about its own Y axis."_tr)
        .hidden();
    type.display("mirror_of", std::string(), "Mirror image of"_tr,
                 "The Pattern dock keeps its outline the mirror image of that panel's."_tr)
        .reference("panel")
        .hidden();
    addFabric(type);
    type.section("Outline"_tr);
    addOutline(type);
    ObjectType built = type.build();
    // Set to their defaults, these still differ from unset.
    for (const char* name : {"color", "layout"})
        std::ranges::find(built.properties, name, &Descriptor::name)->optional = true;
    return built;
}

ObjectType describeSeam() {
    using S = SeamSettings;
    TypeBuilder<S> type("seam", "Seam"_tr,
                        "Joins two runs of edges. If their lengths differ, the longer is gathered."_tr);
    type.childOf("garment");
    type.trait(Trait::Seam);
    type.add(&S::a, "a", "First panel"_tr, "The panel on one side."_tr).reference("panel").required();
    type.add(&S::aEdges, "a_edges", "Its edges"_tr, "The first panel's edges, in order."_tr)
        .kind(Kind::Edges);
    type.add(&S::b, "b", "Second panel"_tr, "The panel on the other side, which may be the same."_tr)
        .reference("panel")
        .required();
    type.add(&S::bEdges, "b_edges", "Its edges"_tr, "The second panel's edges, in order."_tr)
        .kind(Kind::Edges);
    type.add(&S::flipped, "flipped", "Flipped"_tr,
             "Start meets start. Otherwise each side's start meets the other's end."_tr);
    type.add(&S::foldAngle, "fold_angle", "Fold angle"_tr,
             "How far the second panel folds over onto the first one's right side."_tr)
        .unit("°")
        .range(-sharpestFold, sharpestFold);
    type.appearance({0.98, 0.72, 0.2});
    return type.build();
}

ObjectType describeHole() {
    TypeBuilder<OutlineSettings> type("hole", "Hole"_tr, "An opening that is cut out of a panel."_tr);
    type.childOf("panel");
    type.trait(Trait::Hole);
    addOutline(type);
    return type.build();
}

ObjectType describeFoldLine() {
    using S = FoldLineSettings;
    TypeBuilder<S> type("fold_line", "Fold line"_tr,
                        "A crease that is pressed into a panel, as for a pleat or a lapel."_tr);
    type.childOf("panel");
    type.trait(Trait::FoldLine);
    type.add(&S::points, "points", "Points"_tr, "The line, in the panel's plane."_tr)
        .kind(Kind::PlanePoints)
        .unit("m")
        .range(-pattern_limits::reach, pattern_limits::reach);
    type.add(&S::foldAngle, "fold_angle", "Fold angle"_tr,
             "A positive angle folds the right sides together."_tr)
        .unit("°")
        .range(-sharpestFold, sharpestFold);
    return type.build();
}

}  // namespace

const ObjectType& garmentType() {
    static const ObjectType type = describeGarment();
    return type;
}

const ObjectType& panelType() {
    static const ObjectType type = describePanel();
    return type;
}

const ObjectType& seamType() {
    static const ObjectType type = describeSeam();
    return type;
}

const ObjectType& holeType() {
    static const ObjectType type = describeHole();
    return type;
}

const ObjectType& foldLineType() {
    static const ObjectType type = describeFoldLine();
    return type;
}

}  // namespace kinetake
