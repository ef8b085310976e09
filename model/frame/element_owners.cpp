#include "model/frame/element_owners.h"

#include <limits>

namespace kinetake {

ElementOwners::ElementOwners(const Object& object, const ObjectFrame& part)
    : object_(object),
      points_(std::get<PointsGeometry>(part.geometry)),
      owners_(part.attribute(ownerAttribute)) {
    if (!owners_) return;
    for (const Object& child : object.children) children_[child.id] = &child;
}

const Object* ElementOwners::at(std::size_t element) const {
    if (owners_) {
        const double owner = owners_->number(element);
        if (!(owner > 0 && owner <= std::numeric_limits<ObjectId>::max())) return nullptr;
        const auto found = children_.find(static_cast<ObjectId>(owner));
        return found == children_.end() ? nullptr : found->second;
    }
    const std::uint32_t id = points_.ids[element];
    return !points_.names && id < object_.children.size() ? &object_.children[id] : nullptr;
}

std::string_view ElementOwners::nameAt(std::size_t element) const {
    const std::uint32_t id = points_.ids[element];
    if (const auto& names = points_.names; names && id < names->size() && !(*names)[id].empty()) {
        return (*names)[id];
    }
    const Object* owner = at(element);
    return owner ? std::string_view(owner->name) : std::string_view();
}

std::optional<std::size_t> ElementOwners::elementOf(ObjectId child) const {
    for (std::size_t element = 0; element < points_.ids.size(); ++element) {
        if (const Object* owner = at(element); owner && owner->id == child) return element;
    }
    return {};
}

}  // namespace kinetake
