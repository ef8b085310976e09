#include "views/render/core/shot.h"

#include "model/scene/traits.h"
#include "views/render/core/layer.h"
#include "views/render/meshes/mesh_layer.h"

namespace kinetake {
namespace {

/// Whether `wanted` is in this tree with nothing hidden on the way to it.
bool shownWithin(const Object& tree, const Object& wanted) {
    if (&tree != &wanted && tree.children.empty()) return false;
    if (!tree.isVisible()) return false;
    return &tree == &wanted || std::ranges::any_of(tree.children, [&](const Object& child) {
        return shownWithin(child, wanted);
    });
}

}  // namespace

bool isShown(const Scene& scene, const Object& object) {
    return shownWithin(scene.root, object);
}

ViewHints viewHintsOf(const Scene& scene, const Frame& frame) {
    ViewHints viewHints;
    Aabb floors;
    for (const ObjectFrame& part : frame.objects) {
        const Object* object = scene.find(part.id);
        if (!object || !isShown(scene, *object)) continue;
        const Aabb bounds = part.bounds();
        (isFloor(part, bounds) ? floors : viewHints.bounds).extend(bounds);
    }
    // A floor is much wider than what stands on it, so only its height counts.
    if (viewHints.bounds.empty()) {
        viewHints.bounds = floors;
    } else if (!floors.empty()) {
        const Vec3 centre = viewHints.bounds.centre();
        viewHints.bounds.extend(Vec3{centre.x, floors.centre().y, centre.z});
    }
    stagePoints(scene, frame, viewHints);
    stageLines(scene, frame, viewHints);
    if (!scene.root.value<bool>("ground")) viewHints.ground = false;
    return viewHints;
}

const Object* Shot::shown(const ObjectFrame& part) const {
    const Object* object = scene->find(part.id);
    return object && isShown(*scene, *object) ? object : nullptr;
}

bool Shot::isSelected(ObjectId id) const {
    return std::ranges::find(selection, id) != selection.end();
}

Vec3 Shot::colorOf(const Object& object) const {
    return object.type->has(Trait::Appearance) ? object.value<Vec3>("color", frame->time)
                                               : Vec3{0.7, 0.7, 0.7};
}

QColor Shot::ink() const {
    return viewHints.background.value_or(background).lightnessF() < 0.5 ? QColor(228, 231, 237)
                                                                        : QColor(36, 40, 48);
}

}  // namespace kinetake
