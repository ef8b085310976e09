#include "model/solvers/particles/particle_types.h"

#include "model/scene/display_options.h"
#include "model/scene/type_builder.h"
#include "model/sim/hold.h"

namespace kinetake {
namespace {

constexpr double fastestSpeed = 1e6;
/// A frame of this many takes about 100 MB.
constexpr double largestCrowd = 2e6;

template <class S>
void addMass(TypeBuilder<S>& type, Phrase help) {
    type.add(&S::mass, "mass", "Mass"_tr, help).unit("kg").range(1e-12, 1e12).soft(0.01, 10);
}

template <class S>
void addRadius(TypeBuilder<S>& type) {
    type.trait(Trait::Round);
    type.add(&S::radius, "radius", "Radius"_tr, "Its size, as it is drawn and as it collides."_tr)
        .unit("m")
        .range(0, 1e4)
        .soft(0.001, 0.5);
}

template <class S>
void addVelocity(TypeBuilder<S>& type, Phrase help) {
    type.add(&S::velocity, "velocity", "Velocity"_tr, help)
        .unit("m/s")
        .range(-fastestSpeed, fastestSpeed)
        .soft(-10, 10)
        .handle(Handle::Arrow);
}

template <class S>
void addDragCoefficient(TypeBuilder<S>& type) {
    type.add(&S::dragCoefficient, "drag_coefficient", "Air drag"_tr,
             "The drag coefficient in air and wind. A smooth sphere has 0.47, and 0 turns drag off."_tr)
        .range(0, 100)
        .soft(0, 2);
}

template <class S>
void addBounce(TypeBuilder<S>& type) {
    type.section("Collisions"_tr);
    type.add(&S::restitution, "restitution", "Restitution"_tr,
             "The fraction of the approach speed that is kept in a bounce."_tr)
        .range(0, 1);
    type.add(&S::friction, "friction", "Friction"_tr,
             "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr)
        .range(0, 10)
        .soft(0, 1.5);
}

template <class S>
void addCrowd(TypeBuilder<S>& type) {
    type.trait(Trait::Crowd);
    type.add(&S::count, "count", "Count"_tr, "How many there are."_tr).range(0, largestCrowd).soft(1, 1000);
    type.position();
    type.add(&S::target, "target", "Target"_tr, "The object that they head for."_tr).reference();
    addRadius(type);
}

void addTetherOption(TypeBuilderBase& type, Phrase label, Phrase help) {
    type.trait(Trait::Tethered);
    type.display("tethers", true, label, help);
}

ObjectType describePointer() {
    TypeBuilder<PointerSettings> type(
        "pointer", "Pointer"_tr, "Follows the mouse while the scene runs, for other objects to aim at."_tr);
    type.trait(Trait::Cursor);
    type.position();
    type.display("follows_mouse", true, "Follows the mouse"_tr,
                 "While the scene runs, the mouse's path is recorded as keys of its position."_tr);
    type.appearance({0.98, 0.8, 0.3});
    return type.build();
}

ObjectType describeBalls() {
    using S = BallsSettings;
    TypeBuilder<S> type("balls", "Balls"_tr,
                        "Spheres that fall, and bounce off colliders and each other."_tr);
    addDragCoefficient(type);
    type.add(
            &S::massVariation, "mass_variation", "Mass variation"_tr,
            "The scene's seed makes each ball heavier or lighter by up to this fraction, at the same density."_tr)
        .range(0, 0.99);
    type.add(&S::kicks, "kicks", "Kicks"_tr,
             "Each increase by one kicks every ball. A key control can increase it on a click."_tr)
        .range(0, 1e9)
        .soft(0, 20);
    type.add(&S::kickVelocity, "kick_velocity", "Kick velocity"_tr,
             "What a kick adds to each ball's velocity."_tr)
        .unit("m/s")
        .range(-fastestSpeed, fastestSpeed)
        .soft(-10, 10);
    addBounce(type);
    type.appearance({0.96, 0.62, 0.26});
    addTrailOptions(type);
    addArrowOptions(type, true);
    addChartOptions(type, {{"mass", "Mass"_tr}});
    addGaugeOptions(
        type,
        {{"energy", "Energy"_tr}, {"kinetic_energy", "Kinetic energy"_tr}, {"momentum", "Momentum"_tr}});
    return type.build();
}

ObjectType describeBall() {
    TypeBuilder<BallSettings> type("ball", "Ball"_tr, "One sphere in a set of balls."_tr);
    type.childOf("balls");
    type.kindOf(holdableType);
    type.trait(Trait::Holdable);
    type.trait(Trait::Element);
    addMass(type, "Its inertial and gravitational mass."_tr);
    addRadius(type);
    type.position();
    addVelocity(type, "Its velocity at the start."_tr);
    type.appearance({0.96, 0.62, 0.26});
    return type.build();
}

ObjectType describePendulum() {
    using S = PendulumSettings;
    TypeBuilder<S> type("pendulum", "Pendulum"_tr,
                        "A bob on a massless rigid rod that swings in the XY plane about its position."_tr);
    type.position();
    type.add(&S::length, "length", "Length"_tr, "From the pivot to the centre of the bob."_tr)
        .unit("m")
        .range(1e-3, 1e6)
        .soft(0.1, 4);
    type.add(&S::angle, "angle", "Angle"_tr, "Its angle at the start, from straight down towards +X."_tr)
        .unit("°")
        .range(-1e6, 1e6)
        .soft(-180, 180);
    type.add(&S::angularVelocity, "angular_velocity", "Angular velocity"_tr,
             "Its initial angular velocity."_tr)
        .unit("°/s")
        .range(-1e5, 1e5)
        .soft(-720, 720);
    type.add(&S::damping, "damping", "Damping"_tr, "Slows it in proportion to its angular velocity."_tr)
        .unit("1/s")
        .range(0, 1e4)
        .soft(0, 2);
    type.section("Bob"_tr);
    addMass(type, "It matters only to repellers, liquids and the air."_tr);
    addRadius(type);
    addDragCoefficient(type);
    type.add(&S::held, "held", "Held"_tr,
             "Holds the bob at the held angle, and releases it at rest. Dragging the bob records this."_tr);
    type.add(&S::heldAngle, "held_angle", "Held angle"_tr, "The angle at which the bob is held."_tr)
        .unit("°")
        .range(-1e9, 1e9)
        .soft(-180, 180);
    addBounce(type);
    type.appearance({0.96, 0.62, 0.26});
    addTetherOption(type, "Rod"_tr, "Draws the rod from the pivot to the bob."_tr);
    addTrailOptions(type);
    addArrowOptions(type, true);
    addChartOptions(type);
    addGaugeOptions(
        type, {{"angular_velocity", "Angular velocity"_tr}, {"angle", "Angle"_tr}, {"energy", "Energy"_tr}});
    return type.build();
}

ObjectType describeMovers() {
    using S = MoversSettings;
    TypeBuilder<S> type(
        "movers", "Movers"_tr,
        "Agents that accelerate towards a target, up to a top speed, and feel no gravity."_tr);
    addCrowd(type);
    type.add(&S::spread, "spread", "Spread"_tr,
             "They start at rest within this distance of the position, in the XY plane."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0, 5);
    type.add(&S::acceleration, "acceleration", "Acceleration"_tr,
             "Their acceleration towards the target. Negative values make them flee."_tr)
        .unit("m/s²")
        .range(-1e6, 1e6)
        .soft(0, 20);
    type.add(&S::topSpeed, "top_speed", "Top speed"_tr, "They never move faster than this."_tr)
        .unit("m/s")
        .range(0, fastestSpeed)
        .soft(0, 10);
    addMass(type, "It matters only to repellers."_tr);
    addBounce(type);
    type.appearance({0.36, 0.8, 0.72});
    addTetherOption(type, "Tethers"_tr, "Draws a line from each mover to the target."_tr);
    addTrailOptions(type);
    addArrowOptions(type);
    addChartOptions(type);
    addGaugeOptions(type, {{"mean_speed", "Mean speed"_tr}});
    return type.build();
}

ObjectType describeWalkers() {
    using S = WalkersSettings;
    TypeBuilder<S> type("walkers", "Walkers"_tr, "Points that take one random step in every frame."_tr);
    addCrowd(type);
    type.add(&S::bias, "bias", "Bias"_tr, "The probability that a step heads for the target."_tr).range(0, 1);
    type.add(&S::step, "step", "Step"_tr, "The length of a step."_tr).unit("m").range(0, 1e6).soft(0, 0.2);
    type.add(&S::noise, "noise", "Noise"_tr, "The most that Perlin noise adds to a step along X and Y."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0, 0.2);
    type.add(&S::noiseFrequency, "noise_frequency", "Noise frequency"_tr, "How quickly the noise varies."_tr)
        .unit("Hz")
        .range(0, 1e3)
        .soft(0.1, 10);
    type.appearance({0.55, 0.72, 1});
    addTrailOptions(type);
    addArrowOptions(type);
    addChartOptions(type);
    addGaugeOptions(type, {{"rms_distance", "RMS distance from the start"_tr}});
    return type.build();
}

ObjectType describeEmitter() {
    using S = EmitterSettings;
    TypeBuilder<S> type("emitter", "Emitter"_tr, "A source of particles that fall, fade and die."_tr);
    type.trait(Trait::Follower);
    type.position();
    type.add(&S::follow, "follow", "Follow"_tr, "An object whose position it takes in place of its own."_tr)
        .reference();
    type.add(&S::rate, "rate", "Rate"_tr, "How many particles are emitted in a second."_tr)
        .unit("1/s")
        .range(0, 1e8)
        .soft(0, 5000);
    addVelocity(type, "The mean initial velocity of a particle."_tr);
    type.add(&S::spread, "spread", "Spread"_tr,
             "The largest random change to a particle's initial velocity."_tr)
        .unit("m/s")
        .range(0, fastestSpeed)
        .soft(0, 5);
    type.add(&S::scatter, "scatter", "Scatter"_tr,
             "The largest random offset of a new particle from the emitter."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0, 1);
    type.display("click_copies", false, "Copy on click"_tr,
                 "While the scene runs, a click leaves a copy of this emitter in place."_tr);
    type.section("Particles"_tr);
    type.add(&S::lifespan, "lifespan", "Lifespan"_tr, "The age at which a particle dies."_tr)
        .unit("s")
        .range(1e-6, 1e9)
        .soft(0.1, 10);
    addMass(type, "It matters only to repellers and liquids."_tr);
    addRadius(type);
    type.add(
            &S::drag, "drag", "Drag"_tr,
            "Linear drag: the rate at which a particle relaxes to the velocity of the wind and the smoke."_tr)
        .unit("1/s")
        .range(0, 1e6)
        .soft(0, 30);
    addBounce(type);
    type.timeWindow();
    type.appearance({0.5, 0.78, 1});
    addStyleOption(type, "Sprites glow, which suits sparks."_tr);
    addTrailOptions(type, {.seconds = 0.2});
    addArrowOptions(type);
    addChartOptions(type);
    addGaugeOptions(type, {{"count", "Particle count"_tr}});
    return type.build();
}

template <ObjectType (*Describe)()>
const ObjectType& describedOnce() {
    static const ObjectType type = Describe();
    return type;
}

}  // namespace

const ObjectType& pointerType() {
    return describedOnce<describePointer>();
}

const ObjectType& ballsType() {
    return describedOnce<describeBalls>();
}

const ObjectType& ballType() {
    return describedOnce<describeBall>();
}

const ObjectType& pendulumType() {
    return describedOnce<describePendulum>();
}

const ObjectType& moversType() {
    return describedOnce<describeMovers>();
}

const ObjectType& walkersType() {
    return describedOnce<describeWalkers>();
}

const ObjectType& emitterType() {
    return describedOnce<describeEmitter>();
}

}  // namespace kinetake
