#include "views/modules/orbits/render/orbits_render.h"

#include "model/frame/element_owners.h"
#include "model/solvers/orbits/orbits_types.h"
#include "views/render/points/visible_points.h"

namespace kinetake {
namespace {

bool isStarSystem(const Object& object, const ObjectFrame& part) {
    return object.type == &orbitsType() && holdsPoints(part);
}

bool isFlat(const Object& system) {
    return system.value<double>("dimensions") == 2;
}

std::optional<PointLook> lookOfBodies(const Object& object, double time) {
    if (object.type != &orbitsType()) return {};
    return PointLook{.sizeScale = object.value<double>("size_scale"),
                     .flat = isFlat(object),
                     .labelled = object.value<bool>("labels"),
                     .starlight = PointLook::Starlight{object.value<double>("brightness", time),
                                                       object.value<bool>("headlight"),
                                                       object.value<bool>("attenuation")}};
}

Aabb wallsOf(const Object& system) {
    const auto corners = system.value<PointList>("walls");
    Aabb walls = corners.size() == 2 ? Aabb::of(corners) : Aabb();
    if (isFlat(system) && !walls.empty()) walls.min().z() = walls.max().z() = 0;
    return walls;
}

class WallLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        DebugDraw boxes;
        for (const ObjectFrame& part : pass.shot.frame->objects) {
            const Object* object = pass.shot.shown(part);
            if (!object || !isStarSystem(*object, part)) continue;
            if (const Aabb walls = wallsOf(*object); !walls.empty())
                boxes.box(walls.low(), walls.high(), Rgba::of(pass.shot.ink()).faded(0.14));
        }
        pass.draw(boxes);
    }
};

std::optional<Vec3> followedPointOf(const Scene& scene, const Object& object, const ObjectFrame& part) {
    const auto follows = object.value<std::string>("camera_follows");
    const Attribute *position = part.attribute("position"), *mass = part.attribute("mass");
    if (follows == "nothing" || !mass) return {};
    const Object* body =
        follows == "body" ? scene.findByName(object.value<std::string>("followed")) : nullptr;
    if (body && !isCrowd(*body)) {
        if (const auto element = ElementOwners(object, part).elementOf(body->id))
            return position->vector(*element);
    }
    // A body that has been swallowed leaves the camera with the centre of mass.
    const ElementOwners owners(object, part);
    const bool ofCrowd = body && isCrowd(*body);
    Vec3 moment;
    double total = 0;
    for (std::size_t k = 0, count = mass->elementCount(); k < count; ++k) {
        if (ofCrowd && owners.at(k) != body) continue;
        moment += position->vector(k) * mass->number(k);
        total += mass->number(k);
    }
    return total > 0 ? std::optional(moment / total) : std::nullopt;
}

/// Its walls, or else room for its bodies to move in.
Aabb regionOf(const Object& system, const ObjectFrame& part) {
    const std::size_t count = part.attribute("position")->elementCount();
    if (Aabb walls = wallsOf(system); !walls.empty() || count > mostFramedPoints) return walls;
    Aabb region = sphereBounds(part, 4 * system.value<double>("size_scale"));
    if (count < 2) region = region.empty() ? Aabb::around({}, 2) : region.grown(2 * region.size().x);
    return region.grown(0.12 * largestComponent(region.size()));
}

/// A scene of nothing but star systems is a night sky.
void hintAtStarSystems(const Scene& scene, const Frame& frame, ViewHints& hints) {
    std::size_t shown = 0, systems = 0, flatSystems = 0;
    for (const ObjectFrame& part : frame.objects) {
        const Object* object = scene.find(part.id);
        if (!object || !isShown(scene, *object)) continue;
        ++shown;
        if (!isStarSystem(*object, part)) continue;
        ++systems;
        flatSystems += isFlat(*object) ? 1 : 0;
        hints.bounds.extend(regionOf(*object, part));
        if (!hints.follow) hints.follow = followedPointOf(scene, *object, part);
    }
    if (systems == 0 || systems < shown) return;
    hints.ground = false;
    hints.background = QColor(5, 6, 12);
    hints.flat = flatSystems == systems;
}

void addWallLayer(RenderLayers& layers) {
    layers.emplace(DrawOrder::Points, std::make_unique<WallLayer>());
}

}  // namespace

RenderModule orbitsRenderModule() {
    return {.addLayers = addWallLayer, .adjustViewHints = hintAtStarSystems, .pointLook = lookOfBodies};
}

}  // namespace kinetake
