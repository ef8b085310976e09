#include "model/scene/relevance.h"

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

}  // namespace kinetake
