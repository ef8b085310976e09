#include "model/scene/relevance.h"

namespace kinetake {

bool isRelevant(const Descriptor& property, const Object& object) {
    if (property.shownWhen.empty()) return true;
    const std::string chosen = ' ' + object.value<std::string>(property.shownWhen) + ' ';
    return (' ' + property.shownWhenIs + ' ').find(chosen) != std::string::npos;
}

}  // namespace kinetake
