#include "views/tools/placing.h"

#include "views/tools/rounding.h"
#include "views/tools/viewport.h"

namespace kinetake {

Vec3 placeInWorkingPlane(const Projection& projection, QPointF pixel, Vec3 near) {
    constexpr double leastCosine = 0.8;
    const Ray ray = projection.rayAt(pixel);
    const std::size_t axis = largestAxis(componentAbs(projection.forward()));
    if (std::abs(projection.forward()[axis]) < leastCosine || std::abs(ray.direction[axis]) < 0.2)
        return projection.toWorld(pixel, near);
    Vec3 place = ray.at((near[axis] - ray.origin[axis]) / ray.direction[axis]);
    place[axis] = near[axis];
    return place;
}

void easeTowards(Property& path, Vec3 goal, const LiveTick& tick, const SceneSettings& settings,
                 double resolution) {
    const auto ticks = static_cast<FrameIndex>(std::ceil(easingSeconds * settings.fps));
    const Vec3 from = std::get<Vec3>(path.at(tick.from));
    for (FrameIndex k = 0; k < ticks; ++k) {
        const Vec3 place = blend(from, goal, static_cast<double>(k + 1) / static_cast<double>(ticks));
        recordChange(path, settings.timeOf(tick.frame + k), settings.timeOf(tick.frame + k + 1),
                     rounded(place, resolution));
    }
}

void addAndSelect(Viewport& viewport, const QString& label, FunctionRef<ObjectId(Scene&)> add) {
    ObjectId added = sceneId;
    Document& document = viewport.document();
    if (viewport.report(document.edit(label, [&](Scene& scene) { added = add(scene); })))
        document.select({added});
}

}  // namespace kinetake
