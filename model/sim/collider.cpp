#include "model/sim/collider.h"

#include "model/frame/frame.h"
#include "model/sim/collider_model.h"
#include "model/sim/collision_surface.h"

namespace kinetake {
namespace {

AnalyticShape analyticShapeOf(ColliderShape shape) {
    switch (shape) {
        case ColliderShape::Plane:
            return AnalyticShape::Plane;
        case ColliderShape::Sphere:
            return AnalyticShape::Sphere;
        case ColliderShape::Box:
            return AnalyticShape::Box;
        case ColliderShape::Mesh:
            break;
    }
    return AnalyticShape::None;
}

KinematicSettings kinematicSettingsOf(const Object& object) {
    if (object.type == &mannequinType()) return object.settings<MannequinSettings>();
    return object.settings<ColliderSettings>();
}

/// A collider's surface, which is rigid unless it plays a clip or a cache.
class KinematicSurface final : public CollisionSurface {
public:
    KinematicSurface(const Object& object, std::shared_ptr<const ColliderModel> loaded)
        : model(std::move(loaded)), settings_(kinematicSettingsOf(object)) {
        id = object.id;
        name = object.name;
        mesh = model->mesh;
        friction = settings_.friction;
        ignoredByCloth = model->ignoredTriangles;
        if (object.type != &colliderType()) return;
        const auto collider = object.settings<ColliderSettings>();
        shape = analyticShapeOf(collider.shape);
        halfExtents_ = shape == AnalyticShape::Box ? collider.size / 2 : Vec3{1, 1, 1} * collider.radius;
    }

    bool isRigid() const override { return !model->clip && !model->cache; }
    Transform transformAt(double time) const override { return settings_.transformAt(time); }
    ShapePose shapeAt(double time) const override {
        return {Transform::from(settings_.position.at(time), settings_.rotation.at(time)),
                componentProduct(halfExtents_, settings_.scale.at(time))};
    }

    std::vector<Vec3> positionsAt(double time) const override {
        const Transform transform = transformAt(time);
        if (model->clip) return model->skinPoseAt(settings_, time).positions(transform);
        std::vector<Vec3> positions =
            model->cache ? model->cachedPositionsAt(settings_, time) : mesh->vertices;
        for (Vec3& position : positions) position = transform.point(position);
        return positions;
    }

    MeshGeometry geometryAt(double time) const override {
        if (!model->clip) return CollisionSurface::geometryAt(time);
        MeshGeometry geometry{mesh, transformAt(time)};
        geometry.setPose(model->skinPoseAt(settings_, time));
        return geometry;
    }

    const std::shared_ptr<const ColliderModel> model;

private:
    KinematicSettings settings_;
    Vec3 halfExtents_;
};

}  // namespace

Result<std::shared_ptr<const CollisionSurface>> makeCollider(const Object& object, double fps, Assets& assets,
                                                             const CollisionSurface* earlier) {
    const auto* known = dynamic_cast<const KinematicSurface*>(earlier);
    if (known && known->id == object.id) return std::make_shared<KinematicSurface>(object, known->model);
    KT_ASSIGN(ColliderModel model, ColliderModel::load(object, fps, assets));
    return std::make_shared<KinematicSurface>(object,
                                              std::make_shared<const ColliderModel>(std::move(model)));
}

std::shared_ptr<const Rig> rigOf(const Object& object, Assets& assets) {
    if (object.type == &mannequinType()) {
        // The timeline asks at every repaint.
        thread_local std::pair<BodyMeasurements, std::shared_ptr<const Rig>> last;
        const BodyMeasurements measurements = object.settings<MannequinSettings>();
        if (!last.second || last.first != measurements)
            last = {measurements, buildMannequin(measurements).rig};
        return last.second;
    }
    if (object.type != &colliderType() || !object.isSet("mesh") ||
        object.choice<ColliderShape>("shape") != ColliderShape::Mesh)
        return nullptr;
    const auto file = assets.mesh(object.value<std::string>("mesh"));
    return file ? (*file)->rig : nullptr;
}

std::optional<PlayedClip> playedClipOf(const Object& object, double fps, Assets& assets) {
    if (!isCollider(object)) return {};
    const ClipTiming timing = kinematicSettingsOf(object);
    if (object.isSet("animation")) {
        const std::shared_ptr<const Rig> rig = rigOf(object, assets);
        if (!rig) return {};
        const Result<const AnimationClip*> clip = rig->requireClip(object.value<std::string>("animation"));
        return clip ? std::optional(PlayedClip{timing, (*clip)->seconds}) : std::nullopt;
    }
    if (object.type != &colliderType() || !object.isSet("cache")) return {};
    const auto settings = object.settings<ColliderSettings>();
    const auto cache = assets.pointCache(settings.cache);
    if (!cache || settings.shape != ColliderShape::Mesh) return {};
    return PlayedClip{timing, (*cache)->secondsAt(settings.cacheFps.value_or(fps))};
}

}  // namespace kinetake
