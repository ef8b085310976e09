#include "model/frame/parts.h"

#include "model/frame/element_owners.h"
#include "model/scene/traits.h"

namespace kinetake {

const ObjectFrame* elementsOf(const Frame& frame, ObjectId id) {
    const auto points = std::ranges::find_if(frame.objects, [&](const ObjectFrame& part) {
        return part.id == id && std::holds_alternative<PointsGeometry>(part.geometry);
    });
    return points != frame.objects.end() ? &*points : frame.find(id);
}

std::optional<Vec3> placeOf(const Scene& scene, const Frame& frame, const Object& object) {
    if (object.type->has(Trait::Element)) {
        const Object& parent = *scene.parentOf(object.id);
        const ObjectFrame* part = elementsOf(frame, parent.id);
        const Attribute* position = part ? part->attribute("position") : nullptr;
        if (!position || !std::holds_alternative<PointsGeometry>(part->geometry)) return {};
        const std::optional<std::size_t> element = ElementOwners(parent, *part).elementOf(object.id);
        return element ? std::optional(position->vector(*element)) : std::nullopt;
    }
    if (const ObjectFrame* part = elementsOf(frame, object.id)) {
        if (const Aabb bounds = part->bounds(); !bounds.empty()) return bounds.centre();
    }
    return object.type->has(Trait::Positioned) ? std::optional(object.positionAt(frame.time)) : std::nullopt;
}

}  // namespace kinetake
