#include "model/sim/control.h"

#include "model/frame/element_owners.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeControlType() {
    using S = ControlSettings;
    TypeBuilder<S> type("control", "Key control"_tr,
                        "Binds a key to a change of a property, which is recorded like any live edit."_tr);
    type.add(&S::key, "key", "Key"_tr, "A key such as A, Left or Shift+X, or Click for the mouse button."_tr);
    type.add(&S::label, "label", "Label"_tr, "Its line on the card; if empty, the change is described."_tr);
    type.add(&S::action, "action", "Action"_tr, "What the key does to the property."_tr,
             {{"set", "Set"_tr},
              {"add", "Add"_tr},
              {"multiply", "Multiply"_tr},
              {"match", "Match another object"_tr},
              {"toggle", "Switch on or off"_tr},
              {"restart", "Restart the scene"_tr},
              {"reseed", "Restart with another seed"_tr}});
    type.add(&S::target, "target", "Target"_tr, "The object that changes; the scene if none is named."_tr)
        .reference();
    type.add(&S::property, "property", "Property"_tr,
             "The name of a property that takes keys, as in a scene file: mass, velocity, gravity."_tr);
    type.add(&S::amount, "amount", "Amount"_tr, "The number to set, add or multiply by."_tr).soft(-2, 2);
    type.add(&S::vector, "vector", "Vector"_tr, "What to set or add if the property is a vector."_tr)
        .soft(-5, 5);
    type.add(&S::source, "source", "Source"_tr, "The object whose value is copied."_tr)
        .reference()
        .shownWhen("action", "match");
    ObjectType built = type.build();
    for (Descriptor& descriptor : built.properties) descriptor.effect = Effect::Display;
    return built;
}

struct ControlledProperty {
    const Object* object;
    const Descriptor* descriptor;
};

Result<ControlledProperty> findControlled(const Scene& scene, const std::string& name,
                                          const std::string& property) {
    KT_ASSIGN(const Object* object, name.empty() ? &scene.root : scene.require(name));
    KT_ASSIGN(const Descriptor* descriptor, object->type->require(property));
    if (!descriptor->takesKeys && descriptor->effect != Effect::Display) {
        return badInput("it can't change in time, so it takes no keys"_tr).in(property);
    }
    return ControlledProperty{object, descriptor};
}

/// The number that the object's point has in the frame, unless an edit is on its way; or else the property's
/// value.
Value shownValue(const ControlledProperty& controlled, const Scene& scene, const Frame& frame, double time) {
    const auto& [object, descriptor] = controlled;
    const Property& property = object->get(descriptor->name);
    if (property.at(time) != property.at(frame.time)) return property.at(time);
    const Object* parent = scene.parentOf(object->id);
    const ObjectFrame* part = parent ? frame.find(parent->id) : nullptr;
    if (descriptor->kind == Kind::Number && part && std::holds_alternative<PointsGeometry>(part->geometry)) {
        const Attribute* attribute = part->attribute(descriptor->name);
        const auto element = ElementOwners(*parent, *part).elementOf(object->id);
        if (attribute && element) return attribute->number(*element);
    }
    return property.at(time);
}

template <class T>
T combined(ControlAction action, T present, T operand, double factor) {
    if (action == ControlAction::Multiply) return present * factor;
    return action == ControlAction::Add ? present + operand : operand;
}

}  // namespace

const ObjectType& controlType() {
    static const ObjectType type = describeControlType();
    return type;
}

Result<ControlChange> changeByControl(const ControlSettings& control, const Scene& scene, const Frame& frame,
                                      double time) {
    KT_ASSIGN(const ControlledProperty target, findControlled(scene, control.target, control.property));
    Value value = shownValue(target, scene, frame, time);
    const bool toggles = control.action == ControlAction::Toggle;
    if (control.action == ControlAction::Match) {
        KT_ASSIGN(const ControlledProperty source, findControlled(scene, control.source, control.property));
        value = shownValue(source, scene, frame, time);
    } else if (auto* flag = std::get_if<bool>(&value)) {
        *flag = toggles ? !*flag : control.amount != 0;
    } else if (auto* number = std::get_if<double>(&value)) {
        *number =
            toggles && *number != 0 ? 0 : combined(control.action, *number, control.amount, control.amount);
    } else if (auto* vector = std::get_if<Vec3>(&value)) {
        *vector = toggles && *vector != Vec3{}
                      ? Vec3{}
                      : combined(control.action, *vector, control.vector, control.amount);
    } else {
        return badInput("a key can change only a number, a vector or a switch"_tr).in(control.property);
    }
    value = target.descriptor->nearestAllowed(std::move(value));
    KT_TRY(target.descriptor->check({value}));
    return ControlChange{target.object->id, control.property, std::move(value)};
}

ControlCaption captionOf(const ControlSettings& control, const Scene& scene) {
    const ControlAction action = control.action;
    const auto target = findControlled(scene, control.target, control.property);
    if (!control.restarts() && !target) return {target.error().message};
    if (!control.label.empty()) return {Message::verbatim(control.label)};
    if (action == ControlAction::Restart) return {"Restart"_tr};
    if (action == ControlAction::Reseed) return {"Restart with another seed"_tr};

    const Phrase label = target->descriptor->label;
    const Message subject =
        control.target.empty() ? Message(label) : Message("%1: %2"_tr, control.target, label);
    if (action == ControlAction::Multiply) return {subject, control.amount > 1 ? 1 : -1};
    if (action == ControlAction::Match) return {{"%1, the same as %2"_tr, subject, control.source}};
    if (action == ControlAction::Toggle) return {{"%1, on or off"_tr, subject}};
    if (!std::holds_alternative<Vec3>(target->descriptor->fallback.constant)) {
        if (action == ControlAction::Add) return {subject, control.amount > 0 ? 1 : -1};
        return {{"%1 to %2"_tr, subject, control.amount}};
    }
    const Vec3 v = control.vector;
    if (action == ControlAction::Set) return {{"%1 to (%2, %3, %4)"_tr, subject, v.x, v.y, v.z}};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (v[axis] == 0 || v[(axis + 1) % 3] != 0 || v[(axis + 2) % 3] != 0) continue;
        return {{"%1 along %2"_tr, subject, std::string(1, "XYZ"[axis])}, v[axis] > 0 ? 1 : -1};
    }
    return {{"%1 plus (%2, %3, %4)"_tr, subject, v.x, v.y, v.z}};
}

}  // namespace kinetake
