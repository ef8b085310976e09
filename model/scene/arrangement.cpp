#include "model/scene/arrangement.h"

#include <set>

#include "model/scene/edits.h"

namespace kinetake {
namespace {

void collectOutermost(const Object& parent, const std::set<ObjectId>& wanted, std::vector<ObjectId>& found) {
    for (const Object& child : parent.children) {
        if (wanted.contains(child.id)) {
            found.push_back(child.id);
        } else {
            collectOutermost(child, wanted, found);
        }
    }
}

/// Adds them together, as the children of a passing holder, so that `addObject` renames them as one.
std::vector<ObjectId> addTogether(Scene& scene, std::vector<Object> objects,
                                  std::span<const ObjectId> parents) {
    addObject(scene, {.name = "\n", .type = &sceneType(), .children = std::move(objects)});
    std::vector<Object> added = std::move(scene.root.children.back().children);
    scene.root.children.pop_back();
    std::vector<ObjectId> ids;
    for (Object& object : added) {
        ids.push_back(object.id);
        scene.find(parents[ids.size() - 1])->children.push_back(std::move(object));
    }
    return ids;
}

void clearDanglingReferences(const Scene& scene, Object& object) {
    for (const Descriptor& descriptor : object.type->properties) {
        if (descriptor.kind != Kind::Reference || descriptor.required || !object.isSet(descriptor.name))
            continue;
        if (!scene.findByName(object.value<std::string>(descriptor.name))) object.unset(descriptor.name);
    }
    for (Object& child : object.children) clearDanglingReferences(scene, child);
}

}  // namespace

std::vector<ObjectId> outermostObjects(const Scene& scene, std::span<const ObjectId> ids) {
    std::vector<ObjectId> found;
    collectOutermost(scene.root, {ids.begin(), ids.end()}, found);
    return found;
}

std::vector<ObjectId> addObjects(Scene& scene, std::vector<Object> objects,
                                 std::span<const ObjectId> parents) {
    std::vector<ObjectId> ids = addTogether(scene, std::move(objects), parents);
    for (const ObjectId id : ids) clearDanglingReferences(scene, *scene.find(id));
    return ids;
}

std::vector<ObjectId> duplicateObjects(Scene& scene, std::span<const ObjectId> ids) {
    std::vector<Object> copies;
    std::vector<ObjectId> parents;
    for (const ObjectId id : outermostObjects(scene, ids)) {
        copies.push_back(*scene.find(id));
        parents.push_back(scene.parentOf(id)->id);
    }
    return addTogether(scene, std::move(copies), parents);
}

bool mayReparent(const Scene& scene, std::span<const ObjectId> ids, ObjectId parent) {
    const Object* holder = scene.find(parent);
    for (const Object* above = holder; above; above = scene.parentOf(above->id)) {
        if (std::ranges::find(ids, above->id) != ids.end()) return false;
    }
    return holder && std::ranges::all_of(outermostObjects(scene, ids), [&](ObjectId id) {
               const std::string& needed = scene.find(id)->type->parentType;
               return needed.empty() || needed == holder->type->name;
           });
}

void reparentObjects(Scene& scene, std::span<const ObjectId> ids, ObjectId parent, std::size_t place) {
    std::vector<Object> moved;
    for (const ObjectId id : outermostObjects(scene, ids)) {
        Object& holder = *scene.find(scene.parentOf(id)->id);
        const auto found = std::ranges::find(holder.children, id, &Object::id);
        if (holder.id == parent && static_cast<std::size_t>(found - holder.children.begin()) < place) --place;
        moved.push_back(std::move(*found));
        holder.children.erase(found);
    }
    std::vector<Object>& children = scene.find(parent)->children;
    children.insert(children.begin() + static_cast<std::ptrdiff_t>(std::min(place, children.size())),
                    std::make_move_iterator(moved.begin()), std::make_move_iterator(moved.end()));
}

}  // namespace kinetake
