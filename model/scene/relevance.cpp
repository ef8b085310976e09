#include "model/scene/relevance.h"
#include "model/scene/traits.h"

namespace kinetake {

bool isRelevant(const Descriptor& property, const Object& object) {
    if (property.shownWhen.empty()) return true;
    const std::string chosen = ' ' + object.value<std::string>(property.shownWhen) + ' ';
    return (' ' + property.shownWhenIs + ' ').find(chosen) != std::string::npos;
}

ObjectType withMeshShownWhen(ObjectType type, const char* choice, const char* value) {
    for (Descriptor& property : type.properties) {
        if (property.name != "mesh" && property.name != "part" && property.name != "units" &&
            property.name != "up")
            continue;
        property.shownWhen = choice;
        property.shownWhenIs = value;
    }
    return type;
}

bool namesMesh(const Object& object) {
    return object.type->has(Trait::MeshSource) && object.isSet("mesh");
}

bool isBareSphere(const Object& object) {
    return object.type->has(Trait::Round) && !object.type->has(Trait::Surface) && !namesMesh(object);
}

}  // namespace kinetake
