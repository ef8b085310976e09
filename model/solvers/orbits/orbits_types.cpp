#include "model/solvers/orbits/orbits_types.h"

#include "model/scene/display_options.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

/// Far beyond a galaxy in metres or kilograms, yet its cube is still a double.
constexpr double maxMagnitude = 1e50;

void describeGravity(TypeBuilder<OrbitsSettings>& type) {
    using S = OrbitsSettings;
    type.add(&S::gravitation, "G", "G"_tr,
             "The constant of gravitation, which sets the units of length, mass and model time."_tr)
        .range(0, maxMagnitude)
        .soft(0, 10);
    type.add(&S::timeScale, "time_scale", "Time scale"_tr,
             "How much model time passes in one second of the timeline."_tr)
        .range(1e-9, 1e30)
        .soft(0.1, 20);
    type.add(&S::dimensions, "dimensions", "Dimensions"_tr, "3, or 2 for discs in the XY plane."_tr)
        .range(2, 3);
    type.add(&S::law, "law", "Law"_tr,
             "Newton's inverse-square law, or a force of constant strength along each axis."_tr,
             {{"newton", "Newton"_tr}, {"constant", "Constant"_tr}});
    type.add(&S::softening, "softening", "Softening"_tr,
             "The Plummer softening length: gravity weakens within this distance."_tr)
        .range(0, maxMagnitude)
        .soft(0, 0.5)
        .shownWhen("law", "newton");
    type.add(&S::table, "table", "Table"_tr,
             "A file of more bodies: positions and velocities, orbital elements, or JPL Horizons text."_tr)
        .kind(Kind::TextPath);
}

void describeIntegration(TypeBuilder<OrbitsSettings>& type) {
    using S = OrbitsSettings;
    type.section("Integration"_tr);
    type.add(
        &S::integrator, "integrator", "Integrator"_tr,
        "Adaptive reaches machine precision, leapfrog suits clusters, and Wisdom–Holman long planetary runs."_tr,
        {{"adaptive", "Adaptive"_tr}, {"leapfrog", "Leapfrog"_tr}, {"wisdom_holman", "Wisdom–Holman"_tr}});
    type.add(&S::step, "step", "Step"_tr, "The time step of leapfrog and Wisdom–Holman, in model time."_tr)
        .range(1e-9, 1e30)
        .soft(0.001, 0.1);
    type.add(
        &S::force, "force", "Forces"_tr,
        "Direct summation is exact. Barnes–Hut errs by about 0.1%, and is much faster for thousands of bodies."_tr,
        {{"auto", "Automatic"_tr}, {"direct", "Direct sum"_tr}, {"tree", "Barnes–Hut tree"_tr}});
    type.add(
        &S::compact, "compact", "Compact frames"_tr,
        "Records frames in single precision, which halves the take's size. The simulation is unchanged."_tr);
}

void describeCollisions(TypeBuilder<OrbitsSettings>& type) {
    using S = OrbitsSettings;
    type.section("Collisions"_tr);
    type.add(&S::collisions, "collisions", "Collisions"_tr, "What happens when two bodies touch."_tr,
             {{"none", "Pass through"_tr},
              {"bounce", "Bounce"_tr},
              {"merge", "Merge"_tr},
              {"absorb", "Absorb"_tr}});
    type.add(&S::restitution, "restitution", "Restitution"_tr,
             "The fraction of the approach speed that is kept in a bounce, also at a wall."_tr)
        .range(0, 1);
    type.add(&S::walls, "walls", "Walls"_tr,
             "The minimum and maximum corners of a box that confines the bodies."_tr)
        .range(-maxMagnitude, maxMagnitude)
        .soft(-10, 10)
        .handle(Handle::Points);
    type.add(&S::respawn, "respawn", "Respawn"_tr,
             "An absorbed body reappears, with mass taken from the body that has gained most."_tr);
    type.add(&S::respawnDelay, "respawn_delay", "Respawn delay"_tr,
             "The time until an absorbed body reappears."_tr)
        .unit("s")
        .range(0, 1e6)
        .soft(0, 10);
}

void describeLook(TypeBuilderBase& type) {
    type.appearance({0.85, 0.88, 1});
    addStyleOption(type, "Automatic draws discs in 2D, spheres in 3D, and soft sprites for large crowds."_tr);
    type.display("size_scale", 1.0, "Drawn size"_tr,
                 "Draws the bodies this many times as large as they are."_tr)
        .range(0, 1e12)
        .soft(0.1, 10);
    type.display("labels", false, "Names"_tr, "Writes each body's name beside it."_tr);
    type.display("camera_follows", std::string("nothing"), "Camera follows"_tr,
                 "What the camera keeps in the middle of the picture."_tr)
        .choices({{"nothing", "Nothing"_tr}, {"centre_of_mass", "Centre of mass"_tr}, {"body", "A body"_tr}});
    type.display("followed", std::string(), "Followed body"_tr, "The body that the camera follows."_tr)
        .reference()
        .shownWhen("camera_follows", "body");

    type.section("Light"_tr);
    type.display("headlight", true, "Headlight"_tr, "A light at the camera illuminates the night sides."_tr);
    type.display("attenuation", false, "Attenuation"_tr, "The light of a star fades with distance."_tr);
    type.display("brightness", 1.0, "Brightness"_tr,
                 "Makes starlight, glow and sprites brighter or dimmer."_tr)
        .range(0, 100)
        .soft(0, 4)
        .keyed();
    addTrailOptions(type, {TrailStyle::Fading, 3});
    addArrowOptions(type);
    addChartOptions(type, {{"mass", "Mass"_tr}, {"radius", "Radius"_tr}});
    addGaugeOptions(type, {{"energy_error", "Energy error"_tr}, {"bodies", "Bodies"_tr}});
}

ObjectType describeOrbits() {
    TypeBuilder<OrbitsSettings> type("orbits", "Star system"_tr,
                                     "Bodies that attract one another by gravity."_tr);
    type.trait(Trait::OwnUnits);
    describeGravity(type);
    describeIntegration(type);
    describeCollisions(type);
    describeLook(type);
    return type.build();
}

template <class S>
void describeStartingState(TypeBuilder<S>& type, Phrase positionHelp) {
    type.trait(Trait::Positioned);
    type.trait(Trait::Element);
    type.add(&S::position, "position", "Position"_tr, positionHelp)
        .range(-maxMagnitude, maxMagnitude)
        .soft(-5, 5);
    type.add(&S::velocity, "velocity", "Velocity"_tr, "Its initial velocity, per unit of model time."_tr)
        .range(-maxMagnitude, maxMagnitude)
        .soft(-2, 2)
        .handle(Handle::Arrow);
}

ObjectType describeBody(bool late) {
    using S = BodySettings;
    TypeBuilder<S> type(
        late ? "late_body" : "body", late ? "Late body"_tr : "Body"_tr,
        late ? "A body that joins its system at a given time."_tr : "A star, a planet or a disc."_tr);
    type.childOf("orbits");
    type.add(&S::mass, "mass", "Mass"_tr,
             "A body of mass 0 is a test particle: it feels gravity, but exerts none."_tr)
        .range(0, maxMagnitude)
        .soft(0, 10);
    type.trait(Trait::Round);
    type.add(&S::radius, "radius", "Radius"_tr, "Its size in collisions and in the picture."_tr)
        .range(0, maxMagnitude)
        .soft(0, 1);
    describeStartingState(
        type, "Its initial position. While keys change it, the body is kinematic and follows them."_tr);
    type.add(&S::fixed, "fixed", "Fixed"_tr, "It attracts the others, but no force moves it."_tr);
    type.add(&S::attractor, "attractor", "Attractor"_tr,
             "It absorbs the bodies that it touches, even larger ones."_tr);
    type.add(&S::radiusFollowsMass, "radius_follows_mass", "Radius follows mass"_tr,
             "It keeps its density when keys change its mass."_tr);
    if (late) {
        type.kindOf("body");
        type.timeWindow();
    }
    type.appearance({1, 0.82, 0.55});
    type.trait(Trait::Emissive);
    type.display("emissive", false, "Emissive"_tr, "It glows, and lights the other bodies."_tr);
    return type.build();
}

ObjectType describeBurn() {
    using S = BurnSettings;
    TypeBuilder<S> type("burn", "Burn"_tr, "An engine's burn: a body's velocity changes at one instant."_tr);
    type.childOf("orbits");
    type.add(&S::target, "target", "Target"_tr, "The body that fires its engine."_tr)
        .reference("body")
        .required();
    type.add(&S::around, "around", "Around"_tr,
             "The body that its directions refer to. By default, the one that it orbits."_tr)
        .reference("body");
    type.add(&S::deltaV, "delta_v", "Change of velocity"_tr,
             "Along its velocity, along its orbit's normal, and outward."_tr)
        .range(-maxMagnitude, maxMagnitude)
        .soft(-1, 1);
    type.timeWindow();
    ObjectType built = type.build();
    // It takes no time, so its end means nothing.
    built.properties.back().hidden = true;
    return built;
}

ObjectType describeCluster() {
    using S = ClusterSettings;
    TypeBuilder<S> type("cluster", "Cluster"_tr,
                        "Many bodies at once: a galaxy, a star cluster or a belt."_tr);
    type.childOf("orbits");
    type.add(&S::shape, "shape", "Shape"_tr, "The distribution of its bodies' positions and velocities."_tr,
             {{"disc", "Galaxy disc"_tr},
              {"sphere", "Star cluster"_tr},
              {"ring", "Belt"_tr},
              {"scatter", "Scattered"_tr}});
    type.add(&S::count, "count", "Bodies"_tr, "How many bodies it has."_tr)
        .range(1, maxBodies)
        .soft(1, 50'000);
    type.add(&S::mass, "mass", "Mass"_tr, "The mass of all its bodies together."_tr)
        .range(0, maxMagnitude)
        .soft(0, 10);
    type.add(&S::size, "size", "Size"_tr, "The radius that contains most of its bodies."_tr)
        .range(1e-9, maxMagnitude)
        .soft(0.1, 10);
    type.add(&S::bodyRadius, "body_radius", "Body radius"_tr, "The radius of a typical body."_tr)
        .range(0, maxMagnitude)
        .soft(0, 0.2);
    type.add(&S::coreFraction, "core_share", "Core mass fraction"_tr,
             "The fraction of the mass in one central body. A light core lets a bar and spiral arms form."_tr)
        .range(0, 1)
        .shownWhen("shape", "disc");
    type.add(&S::centralMass, "central_mass", "Central mass"_tr,
             "The mass of the body that the belt orbits, which is not part of it."_tr)
        .range(0, maxMagnitude)
        .soft(0, 10)
        .shownWhen("shape", "ring");
    type.add(&S::ringWidth, "width", "Width"_tr, "The width of the belt, as a fraction of its size."_tr)
        .range(0, 1)
        .shownWhen("shape", "ring");
    type.add(&S::speed, "speed", "Speed"_tr, "The speed of the bodies, each in a random direction."_tr)
        .range(0, maxMagnitude)
        .soft(0, 2)
        .shownWhen("shape", "scatter");
    type.trait(Trait::Crowd);
    type.trait(Trait::Rotatable);
    type.trait(Trait::Gradient);
    describeStartingState(type, "The initial position of its centre."_tr);
    type.add(&S::rotation, "rotation", "Rotation"_tr,
             "Rotates it out of the XY plane: about X, then Y, then Z."_tr)
        .unit("°")
        .range(-1e9, 1e9)
        .soft(-180, 180);
    type.appearance({1, 0.8, 0.55});
    type.display("outer_color", Vec3{0.45, 0.62, 1}, "Outer colour"_tr,
                 "The colour of the bodies that start farthest out."_tr)
        .kind(Kind::Color)
        .range(0, 1)
        .keyed();
    type.display("trailed", true, "Trails"_tr, "Its bodies have trails whenever the system does."_tr);
    return type.build();
}

}  // namespace

const ObjectType& orbitsType() {
    static const ObjectType type = describeOrbits();
    return type;
}

const ObjectType& bodyType() {
    static const ObjectType type = describeBody(false);
    return type;
}

const ObjectType& lateBodyType() {
    static const ObjectType type = describeBody(true);
    return type;
}

const ObjectType& clusterType() {
    static const ObjectType type = describeCluster();
    return type;
}

const ObjectType& burnType() {
    static const ObjectType type = describeBurn();
    return type;
}

}  // namespace kinetake
