#include "views/render/view_hints.h"

#include "model/scene/traits.h"
#include "views/render/meshes/mesh_layer.h"
#include "views/render/points/visible_points.h"

namespace kinetake {

ViewHints viewHintsOf(RenderModules modules, const Scene& scene, const Frame& frame) {
    ViewHints viewHints;
    Aabb floors, spheres;
    for (const ObjectFrame& part : frame.objects) {
        const Object* object = scene.find(part.id);
        if (!object || !isShown(scene, *object)) continue;
        const Aabb bounds = part.bounds();
        (isFloor(part, bounds) ? floors : viewHints.bounds).extend(bounds);
        if (holdsPoints(part) && !object->type->has(Trait::Tracked))
            spheres.extend(sphereBounds(part, pointLookOf(modules, *object, frame.time).sizeScale));
    }
    // A floor is much wider than what stands on it, so only its height counts.
    if (viewHints.bounds.empty()) {
        viewHints.bounds = floors;
    } else if (!floors.empty()) {
        const Vec3 centre = viewHints.bounds.centre();
        viewHints.bounds.extend(Vec3{centre.x, floors.centre().y, centre.z});
    }
    viewHints.bounds.extend(spheres);
    for (const RenderModule& family : modules) {
        if (family.adjustViewHints) family.adjustViewHints(scene, frame, viewHints);
    }
    if (scene.root.isSet("background"))
        viewHints.background = Rgba::of(scene.root.value<Vec3>("background", frame.time)).toQt();
    if (!scene.root.value<bool>("ground")) viewHints.ground = false;
    return viewHints;
}

}  // namespace kinetake
