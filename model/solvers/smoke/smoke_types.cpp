#include "model/solvers/smoke/smoke_types.h"

#include "model/scene/relevance.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

void describeSmokeDisplay(TypeBuilderBase& type) {
    type.appearance({0.86, 0.88, 0.93});
    type.display("opacity", 1.0, "Opacity"_tr, "How strongly the smoke hides what lies behind it."_tr)
        .range(0, 1000)
        .soft(0, 5)
        .keyed();
    type.display("shadow", 1.0, "Self-shadowing"_tr, "How strongly the smoke shadows itself."_tr)
        .range(0, 10)
        .soft(0, 2)
        .keyed();
    type.display("light", Vec3{-0.5, 0.8, 0.45}, "Light direction"_tr,
                 "The direction from the smoke toward its light."_tr)
        .range(-1e6, 1e6)
        .soft(-1, 1)
        .keyed();
    type.display(
            "wisps", 0.6, "Wisps"_tr,
            "Turbulence finer than a cell, which the air carries. It is added only when the smoke is rendered."_tr)
        .range(0, 1)
        .keyed();
    type.display(
            "slice", 0.5, "Arrow slice"_tr,
            "The depth of the slice in which line mode draws the velocity, along the axis nearest the view."_tr)
        .range(0, 1);
    type.display("flame_brightness", 1.0, "Flame brightness"_tr,
                 "How brightly fire is drawn, and lights what is round it."_tr)
        .range(0, 100)
        .soft(0, 4)
        .keyed();
    type.display("show_box", true, "Show the box"_tr, "Draws the edges of the box."_tr);
}

ObjectType describeSmoke() {
    using S = SmokeSettings;
    TypeBuilder<S> type("smoke", "Smoke"_tr,
                        "A box of air in which smoke rises, swirls and takes shapes."_tr);
    type.trait(Trait::Container);
    type.position();
    type.add(&S::size, "size", "Size"_tr, "The lengths of the box's sides."_tr)
        .unit("m")
        .range(1e-3, 1e5)
        .soft(0.1, 10);
    // The solver refuses what is too fine, since it can say how much memory that would need.
    type.add(&S::resolution, "resolution", "Resolution"_tr, "Cells along the longest side, up to 256."_tr)
        .range(4, 1e6)
        .soft(16, largestSmokeResolution);
    type.add(&S::boundary, "boundary", "Boundary"_tr, "Whether air and smoke can leave the box."_tr,
             {{"closed", "Closed"_tr}, {"open", "Open"_tr}});
    type.section("Motion"_tr);
    type.add(&S::buoyancy, "buoyancy", "Buoyancy"_tr,
             "The upward acceleration of smoke of density 1. Negative values make it sink."_tr)
        .unit("m/s²")
        .range(-1000, 1000)
        .soft(-5, 5);
    type.add(&S::swirl, "swirl", "Swirl"_tr,
             "Vorticity confinement: restores the small eddies that numerical diffusion removes."_tr)
        .unit("1/s")
        .range(0, 50)
        .soft(0, 8);
    type.add(&S::dissipation, "dissipation", "Dissipation"_tr, "How quickly the smoke fades."_tr)
        .unit("1/s")
        .range(0, 1000)
        .soft(0, 2);
    type.add(&S::useAttraction, "use_attraction", "Use attraction"_tr,
             "Whether targets and paths attract the smoke around them."_tr);
    type.add(&S::useDrive, "use_drive", "Use drive"_tr,
             "Whether smoke inside a target is steered toward its empty parts."_tr);
    type.add(&S::useSwirl, "use_swirl", "Use swirl"_tr,
             "Whether vorticity confinement acts, and smoke inside a target is stirred."_tr);
    type.section("Fire"_tr);
    type.add(&S::burnRate, "burn_rate", "Burn rate"_tr,
             "How quickly fuel burns. Lower values give taller flames."_tr)
        .unit("1/s")
        .range(0, 1000)
        .soft(1, 20);
    type.add(&S::cooling, "cooling", "Cooling"_tr, "How quickly hot air loses its heat."_tr)
        .unit("1/s")
        .range(0, 1000)
        .soft(0, 10);
    type.add(&S::soot, "soot", "Soot"_tr, "The smoke that one unit of fuel leaves."_tr)
        .range(0, 100)
        .soft(0, 2);
    type.section("Recording"_tr);
    type.add(
        &S::recordVelocity, "record_velocity", "Record the velocity"_tr,
        "Keeps the air's velocity in every cell, for motion blur in other programs. Takes grow several times."_tr);
    describeSmokeDisplay(type);
    return type.build();
}

ObjectType describeSmokeSource() {
    using S = SmokeSourceSettings;
    TypeBuilder<S> type("smoke_source", "Smoke source"_tr,
                        "Emits smoke or fuel: in a sphere, inside a mesh, or from a body's surface."_tr);
    type.childOf("smoke");
    type.trait(Trait::Round);
    type.add(&S::radius, "radius", "Radius"_tr, "The sphere's radius."_tr)
        .unit("m")
        .range(1e-5, 1e5)
        .soft(0.01, 1);
    type.add(&S::rate, "rate", "Rate"_tr, "The density added each second where it emits."_tr)
        .unit("1/s")
        .range(0, 1e6)
        .soft(0, 30);
    type.add(&S::fuel, "fuel", "Fuel"_tr,
             "The fuel added each second. It burns by itself into flame, heat and soot."_tr)
        .unit("1/s")
        .range(0, 1e6)
        .soft(0, 30);
    type.add(&S::emitColor, "emit_color", "Smoke colour"_tr,
             "The colour that its smoke carries. It tints the colour of the box's smoke."_tr)
        .kind(Kind::Color)
        .range(0, 1);
    type.add(&S::velocity, "velocity", "Velocity"_tr, "What it blows the air at; 0 leaves the air alone."_tr)
        .unit("m/s")
        .range(-340, 340)
        .soft(-3, 3);
    type.add(&S::turbulence, "turbulence", "Turbulence"_tr,
             "The speed of the eddies that it gives the air. They also make it emit unevenly."_tr)
        .unit("m/s")
        .range(0, 340)
        .soft(0, 2);
    type.add(&S::surface, "surface", "Emit from"_tr,
             "A collider, rigid body or cloth whose surface emits, in place of the sphere."_tr)
        .reference();
    type.placement();
    type.meshSource(false);
    type.timeWindow();
    type.appearance({0.98, 0.62, 0.25});
    return type.build();
}

ObjectType describeSmokeTarget() {
    using S = SmokeTargetSettings;
    TypeBuilder<S> type("smoke_target", "Smoke target"_tr,
                        "A mesh or a text whose shape the smoke takes."_tr);
    type.childOf("smoke");
    type.add(&S::shape, "shape", "Shape"_tr, "Where its shape comes from."_tr,
             {{"mesh", "Mesh"_tr}, {"text", "Text"_tr}});
    type.add(&S::text, "text", "Text"_tr, "It fills a rectangle of 1 m by 0.5 m, before the scale."_tr)
        .shownWhen("shape", "text");
    type.add(&S::font, "font", "Font"_tr, "The family of an installed font. Its bold face is used."_tr)
        .shownWhen("shape", "text");
    type.add(&S::method, "method", "Method"_tr,
             "Guided fills any mesh without tuning. Boundary is the classic method, with a looser shape."_tr,
             {{"guided", "Guided"_tr}, {"boundary", "Boundary"_tr}});
    type.add(&S::stirring, "stirring", "Stirring"_tr,
             "Keeps the smoke moving inside the shape, in box widths per second squared."_tr)
        .range(0, 100)
        .soft(0, 4)
        .shownWhen("method", "guided");
    type.add(&S::attraction, "attraction", "Attraction"_tr,
             "The peak acceleration toward the surface, in box widths per second squared."_tr)
        .range(0, 1000)
        .soft(0, 20)
        .shownWhen("method", "boundary");
    type.add(&S::reach, "reach", "Reach"_tr,
             "The range of the attraction from the surface, in box widths."_tr)
        .range(0, 2)
        .soft(0.05, 1)
        .shownWhen("method", "boundary");
    type.add(&S::drive, "drive", "Drive"_tr, "How firmly smoke inside is steered toward empty parts."_tr)
        .range(0, 1)
        .shownWhen("method", "boundary");
    type.meshSource(false);
    type.placement();
    type.timeWindow();
    type.appearance({0.35, 0.72, 0.98});
    type.display("cells", std::string("none"), "Show cells"_tr, "Draws the cells that the mesh occupies."_tr)
        .choices({{"none", "None"_tr},
                  {"boundary", "Boundary cells"_tr},
                  {"interior", "Interior cells"_tr},
                  {"slice", "A slice through all cells"_tr}});
    return withMeshShownWhen(type.build(), "shape", "mesh");
}

ObjectType describeSmokePath() {
    using S = SmokePathSettings;
    TypeBuilder<S> type("smoke_path", "Smoke path"_tr, "A curved tube that the smoke flows along."_tr);
    type.childOf("smoke");
    type.add(&S::points, "points", "Points"_tr, "The curve passes smoothly through these, in order."_tr)
        .unit("m")
        .range(-1e9, 1e9)
        .soft(-5, 5)
        .handle(Handle::Points);
    type.add(&S::radius, "radius", "Radius"_tr, "The tube's radius."_tr)
        .unit("m")
        .range(1e-5, 1e5)
        .soft(0.01, 0.5);
    type.add(&S::speed, "speed", "Speed"_tr, "How fast the smoke flows from the first point to the last."_tr)
        .unit("m/s")
        .range(-340, 340)
        .soft(-2, 2);
    type.timeWindow();
    type.appearance({0.35, 0.72, 0.98});
    return type.build();
}

ObjectType describeSmokeStir() {
    using S = SmokeStirSettings;
    TypeBuilder<S> type("smoke_stir", "Stir"_tr,
                        "Drags the air along as it moves. Dragging in the smoke records one."_tr);
    type.childOf("smoke");
    type.trait(Trait::Round);
    type.position();
    type.add(&S::radius, "radius", "Radius"_tr, "How far from its position the air is dragged."_tr)
        .unit("m")
        .range(1e-5, 1e5)
        .soft(0.01, 1);
    type.timeWindow();
    type.appearance({0.98, 0.85, 0.35});
    return type.build();
}

}  // namespace

const ObjectType& smokeType() {
    static const ObjectType type = describeSmoke();
    return type;
}

const ObjectType& smokeSourceType() {
    static const ObjectType type = describeSmokeSource();
    return type;
}

const ObjectType& smokeTargetType() {
    static const ObjectType type = describeSmokeTarget();
    return type;
}

const ObjectType& smokePathType() {
    static const ObjectType type = describeSmokePath();
    return type;
}

const ObjectType& smokeStirType() {
    static const ObjectType type = describeSmokeStir();
    return type;
}

}  // namespace kinetake
