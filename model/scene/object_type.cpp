#include "model/scene/object_type.h"

#include "model/core/spelling.h"

namespace kinetake {

const Descriptor* ObjectType::find(std::string_view property) const {
    const auto found = std::ranges::find(properties, property, &Descriptor::name);
    return found == properties.end() ? nullptr : &*found;
}

Result<const Descriptor*> ObjectType::require(std::string_view property) const {
    if (const Descriptor* found = find(property)) return found;
    Names names;
    for (const Descriptor& descriptor : properties) names.push_back(descriptor.name);
    return badInput("%1 has no property \"%2\"; the nearest is \"%3\""_tr, name, property,
                    nearestSpelling(property, names));
}

bool ObjectType::affectsSimulation() const {
    return std::ranges::any_of(properties, [](const Descriptor& d) { return d.effect != Effect::Display; });
}

}  // namespace kinetake
