#include "model/scene/difference.h"

namespace kinetake {
namespace {

/// An object that the simulation sees, in its scene.
struct SimulatedObject {
    const Scene* scene;
    const Object* object;
    ObjectId parent;

    /// The time up to which it makes no difference whether it exists.
    double idleUntil() const { return object->timeWindow().start; }

    /// The property, with names of objects replaced by their ids.
    Property resolved(const Descriptor& descriptor) const {
        Property property = object->get(descriptor.name);
        const auto resolve = [&](Value& value) {
            const Object* target = scene->findByName(std::get<std::string>(value));
            value = std::to_string(target ? target->id : sceneId);
        };
        if (property.keys.empty()) resolve(property.constant);
        for (Key<Value>& key : property.keys) resolve(key.value);
        return property;
    }
};

void collectSimulated(const Scene& scene, const Object& object, ObjectId parent,
                      std::vector<SimulatedObject>& found) {
    if (object.type->affectsSimulation()) {
        found.push_back({&scene, &object, object.type->parentType.empty() ? sceneId : parent});
    }
    for (const Object& child : object.children) collectSimulated(scene, child, object.id, found);
}

double propertyAgreesUntil(const SimulatedObject& a, const SimulatedObject& b, const Descriptor& descriptor) {
    const std::string& name = descriptor.name;
    if (descriptor.effect == Effect::Display) return infinity;
    if (descriptor.optional && a.object->isSet(name) != b.object->isSet(name)) return -infinity;
    const double until = descriptor.kind == Kind::Reference
                             ? agreeUntil(a.resolved(descriptor), b.resolved(descriptor))
                             : agreeUntil(a.object->get(name), b.object->get(name));
    if (until == infinity) return infinity;
    if (a.object->type->timed && name == "end") {
        return std::min(a.object->value<double>(name), b.object->value<double>(name));
    }
    return descriptor.effect == Effect::Live ? until : -infinity;
}

double objectsAgreeUntil(const SimulatedObject& a, const SimulatedObject& b) {
    double until = -infinity;
    if (a.object->type == b.object->type && a.parent == b.parent) {
        until = infinity;
        for (const Descriptor& descriptor : a.object->type->properties) {
            until = std::min(until, propertyAgreesUntil(a, b, descriptor));
        }
    }
    return std::max(until, std::min(a.idleUntil(), b.idleUntil()));
}

double scenesAgreeUntil(const Scene& a, const Scene& b) {
    std::vector<SimulatedObject> first, second;
    collectSimulated(a, a.root, sceneId, first);
    collectSimulated(b, b.root, sceneId, second);
    std::map<ObjectId, std::size_t> unmatched;
    for (std::size_t place = 0; place < second.size(); ++place) unmatched[second[place].object->id] = place;

    double until = infinity;
    std::size_t lastPlace = 0;
    for (const SimulatedObject& simulated : first) {
        const auto match = unmatched.extract(simulated.object->id);
        if (!match) {
            until = std::min(until, simulated.idleUntil());
            continue;
        }
        // Solvers sum and number in scene order, so another order gives other bits.
        if (match.mapped() < lastPlace) return -infinity;
        lastPlace = match.mapped();
        until = std::min(until, objectsAgreeUntil(simulated, second[lastPlace]));
    }
    for (const auto& [id, place] : unmatched) until = std::min(until, second[place].idleUntil());
    return until;
}

}  // namespace

std::optional<FrameIndex> firstDifferingFrame(const Scene& a, const Scene& b) {
    constexpr double beyondAnyTake = 1e15;
    const double until = scenesAgreeUntil(a, b);
    const SceneSettings settings = a.settings();
    if (until < 0) return 0;
    if (until * settings.fps > beyondAnyTake) return {};
    auto frame = static_cast<FrameIndex>(until * settings.fps);
    while (settings.timeOf(frame) <= until) ++frame;
    return frame;
}

}  // namespace kinetake
