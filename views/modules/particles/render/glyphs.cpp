#include "views/modules/particles/render/glyphs.h"

#include "model/sim/liquid.h"
#include "model/sim/repeller.h"
#include "model/solvers/particles/particle_types.h"

namespace kinetake {
namespace {

Aabb drawnLiquid(const Object& liquid, double time) {
    const double level = liquid.value<double>("level", time);
    const double x = liquid.value<double>("width") / 2, z = liquid.value<double>("breadth") / 2;
    return {{-x, level - liquid.value<double>("depth"), -z}, {x, level, z}};
}

/// Only the faces towards the viewer, so that what is inside is tinted once.
void drawLiquid(const Shot& shot, const Object& liquid, DebugDraw& debugDraw) {
    const Aabb box = drawnLiquid(liquid, shot.frame->time);
    const Vec3 color = shot.colorOf(liquid), pale = blend(color, Vec3{1, 1, 1}, 0.35);
    const Projection& projection = shot.projection;
    for (std::size_t face = 0; face < 6; ++face) {
        const std::size_t axis = face / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
        const bool upper = face % 2 == 1, surface = axis == 1 && upper;
        std::array<Vec3, 4> corners{box.low(), box.low(), box.low(), box.low()};
        corners[1][u] = corners[2][u] = box.high()[u];
        corners[2][v] = corners[3][v] = box.high()[v];
        for (Vec3& corner : corners) corner[axis] = (upper ? box.high() : box.low())[axis];
        const Vec3 sight =
            projection.camera().orthographic ? projection.forward() : corners[0] - projection.eye();
        if (surface) {
            for (std::size_t k = 0; k < 4; ++k)
                debugDraw.line(corners[k], corners[(k + 1) % 4], Rgba::of(pale, 0.8), 1.5);
        }
        if ((sight[axis] < 0) != upper) continue;
        const Rgba tint = surface ? Rgba::of(pale, 0.34) : Rgba::of(color, axis == 0 ? 0.36 : 0.28);
        debugDraw.triangle({corners[0], corners[1], corners[2]}, tint);
        debugDraw.triangle({corners[0], corners[2], corners[3]}, tint);
    }
    if (shot.isSelected(liquid.id)) debugDraw.box(box.low(), box.high(), Rgba::of(selectionColor), 1.5);
}

/// A disc with arrows that point the way it pushes.
void drawRepeller(const Shot& shot, const Object& repeller, DebugDraw& debugDraw) {
    constexpr int arrows = 8;
    const double time = shot.frame->time;
    const Projection& projection = shot.projection;
    const Vec3 centre = repeller.value<Vec3>("position", time);
    const bool acts = repeller.timeWindow().activeAt(time);
    const Rgba color = Rgba::of(shot.colorOf(repeller), acts ? 1 : 0.3);
    const double reach = repellerPixels * projection.metresPerPixel(centre);
    debugDraw.dot(centre, color.faded(0.14), 2 * repellerPixels);
    debugDraw.dot(centre, color, 0.7 * repellerPixels);
    const bool attracts = repeller.value<double>("strength", time) < 0;
    for (int k = 0; k < arrows; ++k) {
        const double angle = 2 * std::numbers::pi * k / arrows;
        const Vec3 out = (projection.right() * std::cos(angle) + projection.up() * std::sin(angle)) * reach;
        const Vec3 inner = centre + out * 0.48, outer = centre + out;
        debugDraw.arrow(projection, attracts ? outer : inner, attracts ? inner : outer, color, 1.5);
    }
}

void drawPointer(const Shot& shot, const Object& pointer, DebugDraw& debugDraw) {
    constexpr double ringPixels = 9;
    const Vec3 centre = pointer.value<Vec3>("position", shot.frame->time);
    const Rgba color = Rgba::of(shot.colorOf(pointer));
    debugDraw.circle(centre, shot.projection.forward(), ringPixels * shot.projection.metresPerPixel(centre),
                     color, 1.5);
    debugDraw.dot(centre, color, 4);
}

/// Where an emitter's particles get to in their first second, or their life if that is shorter.
Aabb sprayOf(const Scene& scene, const Object& emitter, double time) {
    const Object* followed = scene.findByName(emitter.value<std::string>("follow"));
    const Vec3 origin = (followed ? *followed : emitter).positionAt(time);
    const Vec3 velocity = emitter.value<Vec3>("velocity", time),
               gravity = scene.root.value<Vec3>("gravity", time);
    const double seconds = std::min(
        {1.0, emitter.value<double>("lifespan", time), 1 / (1e-9 + emitter.value<double>("drag", time))});
    Aabb bounds;
    for (const double t : {0.0, seconds / 4, seconds / 2}) {
        const Vec3 centre = origin + velocity * t + gravity * (t * t / 2);
        bounds.extend(Aabb::around(centre, emitter.value<double>("spread", time) * t));
    }
    return bounds;
}

}  // namespace

void drawGlyphs(const Shot& shot, DebugDraw& debugDraw) {
    for (const Object* object : shot.scene->objects()) {
        const ObjectType* type = object->type;
        const auto draw = type == &liquidType()     ? drawLiquid
                          : type == &repellerType() ? drawRepeller
                          : type == &pointerType()  ? drawPointer
                                                    : nullptr;
        if (draw && isShown(*shot.scene, *object)) draw(shot, *object, debugDraw);
    }
}

void extendByGlyphs(const Scene& scene, double time, Aabb& bounds) {
    constexpr double stepsInView = 60;
    for (const Object* object : scene.objects()) {
        const ObjectType* type = object->type;
        const auto disc = [&](double radius) {
            const Vec3 centre = object->value<Vec3>("position", time);
            return Aabb{centre - Vec3{radius, radius, 0}, centre + Vec3{radius, radius, 0}};
        };
        Aabb room;
        if (type == &liquidType()) room = drawnLiquid(*object, time);
        if (type == &repellerType()) room = disc(0);
        if (type == &pendulumType()) room = disc(object->value<double>("length", time));
        if (type == &walkersType()) room = disc(stepsInView * object->value<double>("step", time));
        if (type == &emitterType()) room = sprayOf(scene, *object, time);
        if (!room.empty() && isShown(scene, *object)) bounds.extend(room);
    }
}

}  // namespace kinetake
