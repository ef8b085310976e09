#include "model/catalog/insertion.h"

#include "model/catalog/catalog.h"
#include "model/scene/arrangement.h"
#include "model/scene/edits.h"

namespace kinetake {
namespace {

ObjectId homeFor(Scene& scene, const ObjectType& type, ObjectId near) {
    if (type.parentType.empty()) return sceneId;
    const ObjectType& needed = **findType(type.parentType);
    for (const Object* above = scene.find(near); above; above = scene.parentOf(above->id)) {
        if (above->type == &needed) return above->id;
    }
    if (const auto existing = scene.objectsOfType(needed); !existing.empty()) return existing.front()->id;
    const ObjectId grandparent = homeFor(scene, needed, near);
    return addObject(scene, {.type = &needed}, grandparent).id;
}

}  // namespace

std::vector<ObjectId> insertObjects(Scene& scene, std::vector<Object> objects, ObjectId near) {
    std::vector<ObjectId> parents;
    parents.reserve(objects.size());
    for (const Object& object : objects) parents.push_back(homeFor(scene, *object.type, near));
    return addObjects(scene, std::move(objects), parents);
}

}  // namespace kinetake
