#include "views/modules/cloth/editor/starting_shape.h"

#include <utility>

#include "model/scene/edits.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/modules/cloth/editor/pin_edits.h"
#include "views/tools/rounding.h"

namespace kinetake {

PointList inOwnSpace(const Object& cloth, std::span<const Vec3f> points, double time) {
    constexpr double micron = 1e-6;
    const Transform toOwn = cloth.placement().transformAt(time).inverse();
    const double resolution = micron / largestComponent(cloth.value<Vec3>("scale", time));
    PointList own;
    own.reserve(points.size());
    for (const Vec3f point : points) own.push_back(rounded(toOwn.point(point.as<double>()), resolution));
    return own;
}

void startFromFrame(Scene& scene, ObjectId cloth, const Frame& frame) {
    const ObjectFrame* part = frame.find(cloth);
    const auto* mesh = part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
    if (!mesh) return;
    Object& object = *scene.find(cloth);
    object.setValue("start_shape", inOwnSpace(object, mesh->positions, frame.time));
    if (frame.index == 0) return;
    object.setValue("pins", pinnedAt(scene, object, frame.time));
    std::vector<ObjectId> spent;
    for (const Object* holder : std::as_const(scene).objects()) {
        if (!holdsVertices(*holder) || holder->value<std::string>("target") != object.name) continue;
        const double start = holder->timeWindow().start;
        if (start < frame.time || (start == frame.time && holder->type == &pinType()))
            spent.push_back(holder->id);
    }
    for (const ObjectId id : spent) removeObject(scene, id);
}

}  // namespace kinetake
