#include "model/solvers/rigid/rigid_types.h"

#include "model/scene/display_options.h"
#include "model/scene/relevance.h"
#include "model/scene/type_builder.h"
#include "model/sim/hold.h"

namespace kinetake {
namespace {

constexpr double smallestSize = 1e-3, largestSize = 1e3;

void addShape(TypeBuilder<RigidBodySettings>& type) {
    using S = RigidBodySettings;
    type.add(&S::shape, "shape", "Shape"_tr, "A solid of this shape, or the inside of a mesh."_tr,
             {{"box", "Box"_tr}, {"sphere", "Sphere"_tr}, {"cylinder", "Cylinder"_tr}, {"mesh", "Mesh"_tr}});
    type.add(&S::size, "size", "Size"_tr, "The lengths of a box's sides."_tr)
        .unit("m")
        .range(smallestSize, largestSize)
        .soft(0.01, 2)
        .shownWhen("shape", "box");
    type.add(&S::radius, "radius", "Radius"_tr,
             "Of a sphere or a cylinder. Unset, it is half the size along X."_tr)
        .unit("m")
        .range(smallestSize, largestSize)
        .soft(0.01, 1)
        .shownWhen("shape", "sphere cylinder")
        .implied([](const Object& body, const Object&) { return Value(body.value<Vec3>("size").x / 2); });
    type.add(&S::length, "length", "Length"_tr,
             "Of a cylinder, along its own Y axis. Unset, it is the size along Y."_tr)
        .unit("m")
        .range(smallestSize, largestSize)
        .soft(0.01, 2)
        .shownWhen("shape", "cylinder")
        .implied([](const Object& body, const Object&) { return Value(body.value<Vec3>("size").y); });
}

ObjectType describeRigidBody() {
    using S = RigidBodySettings;
    TypeBuilder<S> type(
        "rigid_body", "Rigid body"_tr,
        "A solid that falls, slides, rolls and tumbles. Its position is its centre of mass."_tr);
    type.kindOf(holdableType);
    for (const Trait trait : {Trait::Surface, Trait::Tracked, Trait::Holdable}) type.trait(trait);
    addShape(type);
    type.add(&S::mass, "mass", "Mass"_tr, "It is spread evenly through the solid."_tr)
        .unit("kg")
        .range(1e-6, 1e9)
        .soft(0.01, 10);
    type.add(&S::friction, "friction", "Friction"_tr,
             "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr)
        .range(0, 10)
        .soft(0, 1.5);
    type.add(&S::restitution, "restitution", "Restitution"_tr,
             "The fraction of the approach speed that is kept in a bounce. Two bodies use the larger."_tr)
        .range(0, 1);
    type.add(&S::dragCoefficient, "drag_coefficient", "Air drag"_tr,
             "The drag coefficient in air and wind. A smooth sphere has 0.47, and 0 turns drag off."_tr)
        .range(0, 100)
        .soft(0, 2);
    type.placement();
    type.section("Motion"_tr);
    type.add(&S::velocity, "velocity", "Velocity"_tr, "Its velocity at the start."_tr)
        .unit("m/s")
        .range(-1e4, 1e4)
        .soft(-10, 10)
        .handle(Handle::Arrow);
    type.add(&S::angularVelocity, "angular_velocity", "Angular velocity"_tr,
             "Its spin at the start, about the world's axes."_tr)
        .unit("°/s")
        .range(-1e5, 1e5)
        .soft(-720, 720);
    type.meshSource(false);
    type.appearance({0.93, 0.55, 0.3});
    addTrailOptions(type);
    addArrowOptions(type, true);
    return withMeshShownWhen(type.build(), "shape", "mesh");
}

template <class S>
void addConnection(TypeBuilder<S>& type) {
    type.trait(Trait::Tracked);
    type.add(&S::a, "a", "First body"_tr, "The rigid body that it holds."_tr)
        .reference("rigid_body")
        .required();
    type.add(&S::b, "b", "Second body"_tr, "The rigid body at its other end; the world if this is empty."_tr)
        .reference("rigid_body");
    type.position();
}

void addLimitsAndMotors(TypeBuilder<JointSettings>& type) {
    using S = JointSettings;
    type.section("Limits"_tr);
    type.add(&S::minAngle, "min_angle", "Least angle"_tr, "How far it may turn back from where it starts."_tr)
        .unit("°")
        .range(-175, 0)
        .shownWhen("kind", "hinge");
    type.add(&S::maxAngle, "max_angle", "Greatest angle"_tr,
             "How far it may turn on from where it starts."_tr)
        .unit("°")
        .range(0, 175)
        .shownWhen("kind", "hinge");
    type.add(&S::minTravel, "min_travel", "Least travel"_tr,
             "How far it may slide back from where it starts."_tr)
        .unit("m")
        .range(-1e6, 0)
        .soft(-2, 0)
        .shownWhen("kind", "slider");
    type.add(&S::maxTravel, "max_travel", "Greatest travel"_tr,
             "How far it may slide on from where it starts."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0, 2)
        .shownWhen("kind", "slider");
    type.section("Motor"_tr);
    type.add(&S::motorSpeed, "motor_speed", "Motor speed"_tr,
             "The rate at which the motor turns the first body about the axis."_tr)
        .unit("°/s")
        .range(-1e5, 1e5)
        .soft(-720, 720)
        .shownWhen("kind", "hinge");
    type.add(&S::motorTorque, "motor_torque", "Motor torque"_tr,
             "The most that the motor gives; 0 turns it off. At a speed of 0 it is a brake."_tr)
        .unit("N·m")
        .range(0, 1e9)
        .soft(0, 20)
        .shownWhen("kind", "hinge");
    type.add(&S::motorVelocity, "motor_velocity", "Motor speed"_tr,
             "The speed at which the motor moves the first body along the axis."_tr)
        .unit("m/s")
        .range(-1e3, 1e3)
        .soft(-5, 5)
        .shownWhen("kind", "slider");
    type.add(&S::motorForce, "motor_force", "Motor force"_tr,
             "The most that the motor gives; 0 turns it off. At a speed of 0 it is a brake."_tr)
        .unit("N")
        .range(0, 1e9)
        .soft(0, 100)
        .shownWhen("kind", "slider");
}

ObjectType describeJoint() {
    using S = JointSettings;
    TypeBuilder<S> type("joint", "Joint"_tr, "Holds a rigid body to another, or to the world."_tr);
    type.add(&S::kind, "kind", "Kind"_tr,
             "A rope runs from the centre of the first body to that of the second, or to its position."_tr,
             {{"hinge", "Hinge"_tr},
              {"ball", "Ball joint"_tr},
              {"slider", "Slider"_tr},
              {"fixed", "Fixed joint"_tr},
              {"rope", "Rope"_tr}});
    addConnection(type);
    type.add(&S::axis, "axis", "Axis"_tr,
             "What it turns about or slides along, in the world at the start."_tr)
        .range(-1e6, 1e6)
        .soft(-1, 1)
        .shownWhen("kind", "hinge slider");
    type.add(&S::length, "length", "Length"_tr, "Unset, the rope is just taut at the start."_tr)
        .unit("m")
        .range(smallestSize, 1e6)
        .soft(0.1, 4)
        .shownWhen("kind", "rope");
    type.add(&S::collide, "collide", "Bodies collide"_tr,
             "Whether its two bodies also collide with each other. On a rope they always do."_tr)
        .shownWhen("kind", "hinge ball slider fixed");
    addLimitsAndMotors(type);
    type.appearance({0.72, 0.76, 0.84});
    return type.build();
}

ObjectType describeSpring() {
    using S = SpringSettings;
    TypeBuilder<S> type(
        "spring", "Spring"_tr,
        "A massless spring from the centre of a rigid body to that of another, or to its position."_tr);
    addConnection(type);
    type.add(&S::stiffness, "stiffness", "Stiffness"_tr, "Its force for each metre of stretch."_tr)
        .unit("N/m")
        .range(0, 1e9)
        .soft(1, 500);
    type.add(&S::restLength, "rest_length", "Rest length"_tr,
             "The length at which it neither pulls nor pushes."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0, 3);
    type.add(&S::damping, "damping", "Damping"_tr,
             "Its force against each m/s at which its length changes."_tr)
        .unit("N·s/m")
        .range(0, 1e9)
        .soft(0, 10);
    type.appearance({0.72, 0.76, 0.84});
    return type.build();
}

}  // namespace

Vec3 RigidBodySettings::halfExtents() const {
    const double across = radius.value_or(size.x / 2);
    if (shape == BodyShape::Sphere) return Vec3{across, across, across} * largestComponent(scale);
    if (shape != BodyShape::Cylinder) return componentProduct(size, scale) / 2;
    const double scaled = across * std::max(scale.x, scale.z);
    return {scaled, length.value_or(size.y) * scale.y / 2, scaled};
}

const ObjectType& rigidBodyType() {
    static const ObjectType type = describeRigidBody();
    return type;
}

const ObjectType& jointType() {
    static const ObjectType type = describeJoint();
    return type;
}

const ObjectType& springType() {
    static const ObjectType type = describeSpring();
    return type;
}

}  // namespace kinetake
