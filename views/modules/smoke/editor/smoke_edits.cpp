#include "views/modules/smoke/editor/smoke_edits.h"

#include <QCoreApplication>

#include "model/scene/edits.h"
#include "model/solvers/smoke/smoke_types.h"

namespace kinetake {
namespace {

bool isSource(const Object& child) {
    return child.type == &smokeSourceType();
}

bool isShape(const Object& child) {
    return child.type == &smokeTargetType() || child.type == &smokePathType();
}

void endActive(Object& smoke, bool (*isMeant)(const Object&), double time) {
    for (Object& child : smoke.children) {
        if (isMeant(child) && child.timeWindow().activeAt(time)) child.setValue("end", time);
    }
}

bool sameButForTiming(const Object& a, const Object& b) {
    return a.type == b.type && std::ranges::all_of(a.type->properties, [&](const Descriptor& property) {
               return property.name == "start" || property.name == "end" ||
                      property.effect == Effect::Display || a.get(property.name) == b.get(property.name);
           });
}

/// One that ended earlier is copied, since its own window says what happened then.
void runBetween(Scene& scene, ObjectId id, double from, double to) {
    Object* child = scene.find(id);
    if (child->timeWindow().end < from) {
        child = &addObject(scene, *child, scene.parentOf(id)->id);
        child->setValue("start", from);
    }
    child->setValue("start", std::min(from, child->timeWindow().start));
    child->setValue("end", to);
}

}  // namespace

bool isEmitting(const Object& smoke, double time) {
    return std::ranges::any_of(smoke.children, [&](const Object& child) {
        return isSource(child) && child.timeWindow().activeAt(time);
    });
}

void stopEmitting(Object& smoke, double time) {
    endActive(smoke, isSource, time);
}

void startEmitting(Scene& scene, ObjectId smoke, double time) {
    const Object& box = *scene.find(smoke);
    if (isEmitting(box, time)) return;
    double lastEnd = -infinity, nextStart = infinity;
    for (const Object& child : box.children) {
        if (!isSource(child)) continue;
        const TimeWindow timing = child.timeWindow();
        if (timing.end <= time) lastEnd = std::max(lastEnd, timing.end);
        if (timing.start > time) nextStart = std::min(nextStart, timing.start);
    }
    std::vector<ObjectId> chosen;
    for (const Object& child : box.children) {
        if (!isSource(child)) continue;
        if (lastEnd >= 0 ? child.timeWindow().end == lastEnd : child.timeWindow().start == nextStart)
            chosen.push_back(child.id);
    }
    if (chosen.empty()) {
        const auto size = box.value<Vec3>("size");
        Object source{.name = QCoreApplication::translate("SmokeMenu", "source").toStdString(),
                      .type = &smokeSourceType()};
        source.setValue("position", box.value<Vec3>("position") - Vec3{0, 0.35 * size.y, 0});
        source.setValue("radius", 0.1 * largestComponent(size));
        source.setValue("start", time);
        addObject(scene, std::move(source), smoke);
    }
    for (const ObjectId id : chosen) runBetween(scene, id, time, infinity);
}

std::vector<ShapeChoice> shapesOf(const Object& smoke, double time) {
    std::vector<ShapeChoice> shapes;
    for (const Object& child : smoke.children) {
        if (!isShape(child)) continue;
        auto same = std::ranges::find_if(
            shapes, [&](const ShapeChoice& shape) { return sameButForTiming(*shape.object, child); });
        if (same == shapes.end()) same = shapes.insert(same, {&child, false});
        same->held = same->held || child.timeWindow().activeAt(time);
    }
    return shapes;
}

void releaseShapes(Object& smoke, double time) {
    endActive(smoke, isShape, time);
}

void holdShape(Scene& scene, ObjectId shape, double time) {
    Object& smoke = *scene.find(scene.parentOf(shape)->id);
    releaseShapes(smoke, time);
    const Object& wanted = *scene.find(shape);
    double handOver = infinity;
    for (const Object& child : smoke.children) {
        if (!isShape(child) || child.id == wanted.id) continue;
        const TimeWindow timing = child.timeWindow();
        if (timing.start > time) handOver = std::min(handOver, timing.start);
        // A copy of it that was only just released goes on.
        if (timing.end == time && sameButForTiming(child, wanted)) shape = child.id;
    }
    runBetween(scene, shape, time, handOver);
}

}  // namespace kinetake
