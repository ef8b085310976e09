#include "views/render/core/shot.h"

#include "model/scene/traits.h"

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

bool hasOwnColor(const Object& object) {
    return object.type->has(Trait::Appearance) && object.isSet("color");
}

bool isShown(const Scene& scene, const Object& object) {
    return shownWithin(scene.root, object);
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
