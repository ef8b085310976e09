#include "model/solvers/rigid/ode_world.h"

#include <ode/ode.h>
#include <mutex>

namespace kinetake::rigid {
namespace {

static_assert(std::is_same_v<dReal, double>, "ODE must be built in double precision");

constexpr double errorReduction = 0.8;
/// At a limit the correction becomes a rebound, of up to this fraction of the speed.
constexpr double limitErrorReduction = 0.01;
/// Contacts rest this deep (m), so that they last from step to step.
constexpr double surfaceLayer = 1e-5;
/// In m/s: how fast overlaps are undone, and the least speeds that count as a bounce and as sliding.
constexpr double fastestCorrection = 0.1, slowestBounce = 0.05, slowestSlip = 1e-3;
/// The direct solver is exact at any ratio of masses, but cubic in the joints and unsafe with contacts.
constexpr std::size_t mostJointsSolvedDirectly = 12;

/// ODE's random numbers and scratch memory are global, and two engines may run at once.
std::unique_lock<std::mutex> lockOde() {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    static const bool initialised = [] {
        // Redundant joints make it print warnings that no user could act on.
        dSetMessageHandler([](int, const char*, va_list) {});
        return dInitODE2(0) != 0;
    }();
    if (!initialised || dAllocateODEDataForThread(dAllocateFlagBasicData) == 0) throw std::bad_alloc();
    return lock;
}

Vec3 vectorAt(const dReal* numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

void store(Vec3 vector, dReal* numbers) {
    for (std::size_t axis = 0; axis < 3; ++axis) numbers[axis] = vector[axis];
}

void setState(dBodyID body, const BodyState& state) {
    dBodySetPosition(body, state.position.x, state.position.y, state.position.z);
    dBodySetQuaternion(body, state.rotation.data());
    dBodySetLinearVel(body, state.velocity.x, state.velocity.y, state.velocity.z);
    dBodySetAngularVel(body, state.spin.x, state.spin.y, state.spin.z);
}

BodyState stateOf(dBodyID body) {
    const dReal* q = dBodyGetQuaternion(body);
    return {vectorAt(dBodyGetPosition(body)),
            {q[0], q[1], q[2], q[3]},
            vectorAt(dBodyGetLinearVel(body)),
            vectorAt(dBodyGetAngularVel(body))};
}

dBodyID makeBody(dWorldID world, const Body& body) {
    dBodyID made = dBodyCreate(world);
    const Transform& inertia = body.inertia;
    dMass mass;
    dMassSetParameters(&mass, body.mass, 0, 0, 0, inertia(0, 0), inertia(1, 1), inertia(2, 2), inertia(0, 1),
                       inertia(0, 2), inertia(1, 2));
    dBodySetMass(made, &mass);
    dBodySetFiniteRotationMode(made, 1);
    // Its own gyroscopic term loses energy, so the wrenches bring one.
    dBodySetGyroscopicMode(made, 0);
    setState(made, body.start);
    return made;
}

/// Null for a rope, which is a contact while it is taut.
dJointID makeJoint(dWorldID world, const JointSettings& settings, dBodyID a, dBodyID b) {
    const auto attached = [&](auto create) {
        dJointID joint = create(world, nullptr);
        dJointAttach(joint, a, b);
        return joint;
    };
    const Vec3 point = settings.position, axis = settings.axis;
    dJointID joint = nullptr;
    switch (settings.kind) {
        case JointKind::Hinge:
            joint = attached(dJointCreateHinge);
            dJointSetHingeAnchor(joint, point.x, point.y, point.z);
            dJointSetHingeAxis(joint, axis.x, axis.y, axis.z);
            dJointSetHingeParam(joint, dParamStopERP, limitErrorReduction);
            if (settings.minAngle || settings.maxAngle) {
                // The angle wraps at half a turn, so one limit brings the other.
                dJointSetHingeParam(joint, dParamLoStop, settings.minAngle.value_or(-175) * radiansPerDegree);
                dJointSetHingeParam(joint, dParamHiStop, settings.maxAngle.value_or(175) * radiansPerDegree);
            }
            break;
        case JointKind::Ball:
            joint = attached(dJointCreateBall);
            dJointSetBallAnchor(joint, point.x, point.y, point.z);
            break;
        case JointKind::Slider:
            joint = attached(dJointCreateSlider);
            dJointSetSliderAxis(joint, axis.x, axis.y, axis.z);
            dJointSetSliderParam(joint, dParamStopERP, limitErrorReduction);
            dJointSetSliderParam(joint, dParamLoStop, settings.minTravel.value_or(-infinity));
            dJointSetSliderParam(joint, dParamHiStop, settings.maxTravel.value_or(infinity));
            break;
        case JointKind::Fixed:
            joint = attached(dJointCreateFixed);
            dJointSetFixed(joint);
            break;
        case JointKind::Rope:
            break;
    }
    return joint;
}

void driveMotor(dJointID joint, const JointSettings& settings, double time) {
    if (settings.kind == JointKind::Hinge) {
        dJointSetHingeParam(joint, dParamVel, settings.motorSpeed.at(time) * radiansPerDegree);
        dJointSetHingeParam(joint, dParamFMax, settings.motorTorque.at(time));
    } else if (settings.kind == JointKind::Slider) {
        dJointSetSliderParam(joint, dParamVel, settings.motorVelocity.at(time));
        dJointSetSliderParam(joint, dParamFMax, settings.motorForce.at(time));
    }
}

dContact describe(const Contact& contact, const OdeStep& step, std::span<const BodyState> states) {
    const Vec3 normal = contact.normal, moving = contact.surfaceVelocity;
    const auto tangential = [&](Vec3 vector) { return vector - normal * dot(vector, normal); };
    const Vec3 slip =
        tangential(states[contact.a].velocityAt(contact.point) -
                   (contact.b == theWorld ? moving : states[contact.b].velocityAt(contact.point)));
    // Friction is limited along two directions apart. With one along the slip to come, it is Coulomb's.
    const Vec3 coming = slip + tangential(step.gravity) * step.seconds;
    const Vec3 along =
        length(coming) > 1e-9 ? normalized(coming) : fromEigen(toEigen(normal).unitOrthogonal());

    dContact described{};
    store(contact.point, described.geom.pos);
    store(normal, described.geom.normal);
    store(along, described.fdir1);
    // ODE's own limit on the correction would also limit the speed of a moving collider.
    described.geom.depth =
        std::clamp(contact.depth, 0.0, surfaceLayer + fastestCorrection * step.seconds / errorReduction);
    dSurfaceParameters& surface = described.surface;
    surface.mode = dContactApprox1 | dContactFDir1 | dContactMu2 | dContactBounce | dContactMotion1 |
                   dContactMotion2 | dContactMotionN;
    surface.mu = contact.friction;
    surface.mu2 = length(slip) > slowestSlip ? 0 : contact.friction;
    surface.bounce = contact.restitution;
    surface.bounce_vel = slowestBounce;
    surface.motion1 = dot(moving, along);
    surface.motion2 = dot(moving, cross(normal, along));
    surface.motionN = dot(moving, normal);
    return described;
}

}  // namespace

struct OdeWorld::Handles {
    dBodyID bodyAt(std::size_t place) const { return place == theWorld ? nullptr : bodies[place]; }

    dJointID add(const Contact& contact, const OdeStep& step, std::span<const BodyState> states) const {
        const dContact described = describe(contact, step, states);
        dJointID joint = dJointCreateContact(world, contacts, &described);
        dJointAttach(joint, bodyAt(contact.a), bodyAt(contact.b));
        return joint;
    }

    dWorldID world = dWorldCreate();
    dJointGroupID contacts = dJointGroupCreate(0);
    std::vector<dBodyID> bodies;
    std::vector<dJointID> joints;
};

OdeWorld::OdeWorld(std::span<const Body> bodies, std::span<const Joint> joints) {
    const auto lock = lockOde();
    ode_ = std::make_unique<Handles>();
    dWorldSetERP(ode_->world, errorReduction);
    dWorldSetCFM(ode_->world, 1e-10);
    dWorldSetQuickStepW(ode_->world, 1.3);
    dWorldSetContactSurfaceLayer(ode_->world, surfaceLayer);
    for (const Body& body : bodies) ode_->bodies.push_back(makeBody(ode_->world, body));
    for (const Joint& joint : joints)
        ode_->joints.push_back(
            makeJoint(ode_->world, joint.settings, ode_->bodyAt(joint.a), ode_->bodyAt(joint.b)));
}

OdeWorld::~OdeWorld() {
    const auto lock = lockOde();
    dJointGroupDestroy(ode_->contacts);
    dWorldDestroy(ode_->world);
}

void OdeWorld::step(const OdeStep& step, std::span<BodyState> states, std::span<Vec3> jointImpulses) {
    const auto lock = lockOde();
    for (std::size_t k = 0; k < states.size(); ++k) {
        const auto& [force, torque] = step.wrenches[k];
        setState(ode_->bodies[k], states[k]);
        dBodySetForce(ode_->bodies[k], force.x, force.y, force.z);
        dBodySetTorque(ode_->bodies[k], torque.x, torque.y, torque.z);
    }
    std::vector<dJointFeedback> feedback(step.joints.size());
    for (std::size_t k = 0; k < step.joints.size(); ++k) {
        const Joint& joint = step.joints[k];
        dJointID acting = ode_->joints[k];
        if (acting) {
            driveMotor(acting, joint.settings, step.time);
        } else if (const double stretch = joint.separationIn(states); stretch > -touchingGap) {
            const Vec3 inward = -normalized(joint.spanIn(states));
            if (inward != Vec3{})
                acting =
                    ode_->add({{states[joint.a].position, inward, stretch}, joint.a, joint.b}, step, states);
        }
        if (acting) dJointSetFeedback(acting, &feedback[k]);
    }
    for (const Contact& contact : step.contacts) ode_->add(contact, step, states);

    dWorldSetGravity(ode_->world, step.gravity.x, step.gravity.y, step.gravity.z);
    dWorldSetQuickStepNumIterations(ode_->world, step.iterations);
    dRandSetSeed(0);
    const bool isDirect = step.contacts.empty() && step.joints.size() <= mostJointsSolvedDirectly;
    const int stepped = (isDirect ? dWorldStep : dWorldQuickStep)(ode_->world, step.seconds);
    dJointGroupEmpty(ode_->contacts);
    if (stepped == 0) throw std::bad_alloc();

    for (std::size_t k = 0; k < states.size(); ++k) states[k] = stateOf(ode_->bodies[k]);
    for (std::size_t k = 0; k < feedback.size(); ++k)
        jointImpulses[k] += vectorAt(feedback[k].f1) * step.seconds;
}

Manifold boxContacts(const Shape& a, const Shape& b) {
    struct OdeBox {
        explicit OdeBox(const Shape& shape) {
            store(shape.pose.origin(), centre.data());
            store(shape.scale * 2 + Vec3{1, 1, 1} * touchingGap, sides.data());
            for (std::size_t k = 0; k < 9; ++k) rotation[4 * (k / 3) + k % 3] = shape.pose.axis(k % 3)[k / 3];
        }

        std::array<dReal, 4> centre{}, sides{};
        std::array<dReal, 12> rotation{};
    };
    const OdeBox first(a), second(b);
    std::array<dContactGeom, 8> found;
    std::array<dReal, 4> normal{};
    dReal depth = 0;
    int code = 0;
    const int count = dBoxBox(first.centre.data(), first.rotation.data(), first.sides.data(),
                              second.centre.data(), second.rotation.data(), second.sides.data(),
                              normal.data(), &depth, &code, found.size(), found.data(), sizeof(dContactGeom));
    Manifold manifold;
    for (const dContactGeom& contact : std::span(found).first(static_cast<std::size_t>(count)))
        manifold.push_back({vectorAt(contact.pos), -vectorAt(normal.data()), contact.depth});
    return manifold;
}

}  // namespace kinetake::rigid
