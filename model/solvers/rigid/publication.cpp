#include "model/solvers/rigid/publication.h"

#include "model/frame/points.h"

namespace kinetake::rigid {
namespace {

Attribute vectors(const char* name, std::initializer_list<Vec3> values) {
    return vectorAttribute<double>(name, values);
}

Attribute number(const char* name, double value) {
    return uniformAttribute<double>(name, 1, value);
}

}  // namespace

void publishBody(const Body& body, const BodyState& state, Vec3 force, Vec3 gravity, Frame& frame) {
    const Transform pose = state.pose();
    const Vec3 angularMomentum = body.angularMomentum(pose, state.spin), spin = state.spin / radiansPerDegree;
    const double rotational = dot(angularMomentum, state.spin) / 2,
                 kinetic = body.mass * squaredLength(state.velocity) / 2 + rotational;
    const double potential = -body.mass * dot(gravity, state.position);
    frame.objects.push_back({body.id,
                             MeshGeometry{body.mesh, pose},
                             {},
                             {{"kinetic_energy", kinetic},
                              {"rotational_energy", rotational},
                              {"potential_energy", potential},
                              {"energy", kinetic + potential},
                              {"momentum", body.mass * length(state.velocity)},
                              {"angular_velocity", length(spin)}}});
    const auto [w, x, y, z] = state.rotation;
    frame.objects.push_back({body.id,
                             numberedPoints(1),
                             {vectors("position", {state.position}), vectors("velocity", {state.velocity}),
                              number("mass", body.mass), number("radius", body.radius), number("qw", w),
                              number("qx", x), number("qy", y), number("qz", z), number("wx", spin.x),
                              number("wy", spin.y), number("wz", spin.z), vectors("force", {force})}});
}

void publishJoint(const Joint& joint, std::span<const BodyState> states, Vec3 force, Frame& frame) {
    ObjectFrame part{joint.id, numberedPoints(2), {}, {{"tension", length(force)}}};
    if (joint.settings.kind == JointKind::Rope) {
        part.attributes = {vectors("position", {states[joint.a].position, joint.secondIn(states).position})};
        part.diagnostics.push_back({"slack", std::max(0.0, -joint.separationIn(states))});
    } else {
        const auto [first, second] = joint.framesIn(states);
        const Vec3 axis = joint.settings.axis;
        part.attributes = {vectors("position", {first.origin(), second.origin()}),
                           vectors("axis", {first.direction(axis), second.direction(axis)})};
    }
    if (joint.settings.kind == JointKind::Hinge) part.diagnostics.push_back({"angle", joint.angleIn(states)});
    if (joint.settings.kind == JointKind::Slider)
        part.diagnostics.push_back({"travel", joint.travelIn(states)});
    frame.objects.push_back(std::move(part));
}

void publishSpring(const Spring& spring, std::span<const BodyState> states, Frame& frame) {
    const double size = length(spring.spanIn(states)),
                 stretch = size - spring.settings.restLength.at(frame.time);
    const double energy = spring.settings.stiffness.at(frame.time) * stretch * stretch / 2;
    frame.objects.push_back(
        {spring.id,
         numberedPoints(2),
         {vectors("position", {states[spring.a].position, spring.secondIn(states).position})},
         {{"length", size},
          {"tension", spring.tensionIn(states, frame.time, 0)},
          {"elastic_energy", energy},
          {"energy", energy}}});
}

}  // namespace kinetake::rigid
