#include "model/solvers/particles/targets.h"

#include "model/scene/traits.h"
#include "model/solvers/particles/particle_types.h"

namespace kinetake {
namespace {

bool isSimulatedHere(const Object& object) {
    const std::array types{&ballsType(), &ballType(), &pendulumType(), &moversType(), &walkersType()};
    return std::ranges::find(types, object.type) != types.end();
}

}  // namespace

Result<Target> Target::of(const Object& holder, const char* property, const SolverSetup& setup) {
    Target target;
    const auto name = holder.value<std::string>(property);
    const Object* object = name.empty() ? nullptr : setup.scene.findByName(name);
    if (!object) return target;
    target.since_ = -infinity;
    while (true) {
        target.since_ = std::max(target.since_, object->timeWindow().start);
        if (object->type != &emitterType() || !object->isSet("follow")) break;
        object = setup.scene.findByName(object->value<std::string>("follow"));
    }
    if (isSimulatedHere(*object)) {
        target.simulated_ = object->id;
        return target;
    }
    const Descriptor* position =
        object->type->has(Trait::Positioned) ? object->type->find("position") : nullptr;
    if (!position || position->effect == Effect::Display) {
        return badInput("\"%1\" has no position to aim at"_tr, object->name).in(holder, property);
    }
    const bool warned =
        std::ranges::any_of(setup.warnings, [&](const Warning& w) { return w.object == holder.id; });
    if (!position->takesKeys && !warned) {
        setup.warnings.push_back(
            {holder.id,
             {"\"%1\" aims at the place where \"%2\" starts, and does not see it move"_tr, holder.name,
              object->name}});
    }
    target.keyed_ = object->placement().position;
    return target;
}

std::optional<Vec3> Target::at(double time, const TargetPaths& targetPaths) const {
    if (targetPaths.end <= since_) return {};
    if (simulated_ == sceneId) return keyed_.at(time);
    const auto found = targetPaths.segments.find(simulated_);
    if (found == targetPaths.segments.end()) return {};
    const double seconds = targetPaths.end - targetPaths.start;
    return blend(found->second.from, found->second.to,
                 seconds > 0 ? (time - targetPaths.start) / seconds : 1);
}

}  // namespace kinetake
