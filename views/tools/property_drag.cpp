#include "views/tools/property_drag.h"

#include "model/scene/traits.h"
#include "views/tools/viewport.h"

namespace kinetake {

PropertyDrag::PropertyDrag(Viewport& viewport, QString label)
    : viewport_(viewport), label_(std::move(label)) {}

bool PropertyDrag::isRecorded(const Object& object, const Descriptor& descriptor) const {
    if (!descriptor.takesKeys) return false;
    if (!object.get(descriptor.name).keys.empty()) return true;
    if (descriptor.effect == Effect::Display) return false;
    // A deformable mesh's transform keys move nothing but its pins.
    if (object.type->has(Trait::Deformable))
        return object.isSet("pins") && viewport_.simulation().isPlaying();
    return true;
}

void PropertyDrag::assign(Assignments assignments) {
    Document& document = viewport_.document();
    SimulationModel& simulation = viewport_.simulation();
    Assignments recorded, constant;
    bool restarts = false;
    for (SimulationModel::Assignment& assignment : assignments) {
        const Object* object = document.scene()->find(assignment.object);
        if (!object) continue;
        const Descriptor& descriptor = *object->type->find(assignment.property);
        assignment.value = descriptor.nearestAllowed(std::move(assignment.value));
        if (isRecorded(*object, descriptor)) {
            recorded.push_back(std::move(assignment));
        } else if (assignment.value != object->get(descriptor.name).constant) {
            restarts = restarts || descriptor.effect != Effect::Display;
            constant.push_back(std::move(assignment));
        }
    }
    if (restarts && !rewoundFrom_) {
        rewoundFrom_ = simulation.playhead();
        simulation.pause();
        simulation.seek(0);
    }
    if (!std::exchange(begun_, true)) document.beginGesture();
    if (!constant.empty()) {
        viewport_.report(document.edit(label_, [&](Scene& scene) {
            for (const auto& [id, property, value] : constant) scene.find(id)->setValue(property, value);
        }));
    }
    if (!recorded.empty()) viewport_.report(simulation.setNow(label_, recorded));
}

void PropertyDrag::finish() {
    if (std::exchange(begun_, false)) viewport_.document().endGesture();
}

void PropertyDrag::cancel() {
    if (std::exchange(begun_, false)) viewport_.document().cancelGesture();
    if (rewoundFrom_) viewport_.simulation().seek(*rewoundFrom_);
}

}  // namespace kinetake
