#include "model/solvers/rigid/connections.h"

#include <algorithm>

namespace kinetake::rigid {
namespace {

Result<Connection> connect(const Object& object, const ConnectionSettings& settings,
                           std::span<const Body> bodies) {
    if (settings.a == settings.b) return badInput("it joins \"%1\" to itself"_tr, settings.a).in(object, "b");
    const auto placeOf = [&](const std::string& name) {
        return name.empty()
                   ? theWorld
                   : static_cast<std::size_t>(std::ranges::find(bodies, name, &Body::name) - bodies.begin());
    };
    return Connection{object.id, object.name, placeOf(settings.a), placeOf(settings.b), {settings.position}};
}

Result<Joint> makeJoint(const Object& object, std::span<const Body> bodies) {
    auto settings = object.settings<JointSettings>();
    const bool needsAxis = settings.kind == JointKind::Hinge || settings.kind == JointKind::Slider;
    if (needsAxis && length(settings.axis) < 1e-9)
        return badInput("the axis has no direction"_tr).in(object, "axis");
    settings.axis = normalized(settings.axis);
    KT_ASSIGN(const Connection ends, connect(object, settings, bodies));
    const BodyState &first = bodies[ends.a].start,
                    &second = ends.b == theWorld ? ends.anchor : bodies[ends.b].start;
    return Joint{ends, settings, settings.length.value_or(length(first.position - second.position)),
                 ends.anchor.pose().inverse() * first.pose(), ends.anchor.pose().inverse() * second.pose()};
}

}  // namespace

std::array<Transform, 2> Joint::framesIn(std::span<const BodyState> states) const {
    return {states[a].pose() * fromA.inverse(), secondIn(states).pose() * fromB.inverse()};
}

double Joint::angleIn(std::span<const BodyState> states) const {
    const auto [first, second] = framesIn(states);
    const Vec3 across = fromEigen(toEigen(settings.axis).unitOrthogonal()),
               turned = unrotated(second, first.direction(across));
    return std::atan2(dot(cross(across, turned), settings.axis), dot(across, turned)) / radiansPerDegree;
}

double Joint::travelIn(std::span<const BodyState> states) const {
    const auto [first, second] = framesIn(states);
    return dot(first.origin() - second.origin(), second.direction(settings.axis));
}

double Joint::separationIn(std::span<const BodyState> states) const {
    if (settings.kind == JointKind::Rope) return length(spanIn(states)) - ropeLength;
    const auto [first, second] = framesIn(states);
    const Vec3 gap = first.origin() - second.origin();
    return length(settings.kind == JointKind::Slider ? cross(gap, second.direction(settings.axis)) : gap);
}

// The divisor is that of the trapezoidal rule.
double Spring::tensionIn(std::span<const BodyState> states, double time, double seconds) const {
    const Vec3 span = spanIn(states);
    const double stiffness = settings.stiffness.at(time), damping = settings.damping.at(time);
    const double rate = dot(states[a].velocity - secondIn(states).velocity, normalized(span));
    return (stiffness * (length(span) - settings.restLength.at(time)) + damping * rate) /
           (1 + (stiffness * seconds / 2 + damping) * seconds / (2 * mass));
}

Result<Connections> Connections::create(const Scene& scene, std::span<const Body> bodies) {
    Connections all;
    for (const Object* object : scene.objectsOfType(jointType())) {
        KT_ASSIGN(Joint joint, makeJoint(*object, bodies));
        all.joints.push_back(std::move(joint));
    }
    std::vector<double> springsOn(bodies.size());
    for (const Object* object : scene.objectsOfType(springType())) {
        const auto settings = object->settings<SpringSettings>();
        KT_ASSIGN(const Connection ends, connect(*object, settings, bodies));
        all.springs.push_back({ends, settings});
        ++springsOn[ends.a];
        if (ends.b != theWorld) ++springsOn[ends.b];
    }
    const auto mobilityOf = [&](std::size_t k) { return k == theWorld ? 0 : springsOn[k] / bodies[k].mass; };
    for (Spring& spring : all.springs) spring.mass = 1 / (mobilityOf(spring.a) + mobilityOf(spring.b));
    return all;
}

}  // namespace kinetake::rigid
