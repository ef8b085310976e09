#include "model/sim/collider.h"

#include "model/geometry/shapes.h"
#include "model/scene/type_builder.h"
#include "model/sim/collision_surface.h"

namespace kinetake {
namespace {

ObjectType describeCollider() {
    using S = ColliderSettings;
    TypeBuilder<S> type("collider", "Collider"_tr, "A kinematic solid that other objects collide with."_tr);
    type.add(&S::shape, "shape", "Shape"_tr, "A mesh from a file, or a simple shape."_tr,
             {{"mesh", "Mesh"_tr}, {"plane", "Plane"_tr}, {"sphere", "Sphere"_tr}, {"box", "Box"_tr}});
    type.add(&S::radius, "radius", "Radius"_tr, "The sphere's radius."_tr)
        .unit("m")
        .range(1e-4, 1e4)
        .soft(0.01, 2)
        .shownWhen("shape", "sphere");
    type.add(&S::size, "size", "Size"_tr, "The lengths of the box's sides."_tr)
        .unit("m")
        .range(1e-4, 1e4)
        .soft(0.01, 4)
        .shownWhen("shape", "box");
    type.add(&S::friction, "friction", "Friction"_tr,
             "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr)
        .range(0, 10)
        .soft(0, 1.5);
    type.trait(Trait::Surface);
    type.trait(Trait::Round);
    type.meshSource(false);
    type.placement();
    type.appearance({0.66, 0.55, 0.42});
    ObjectType built = type.build();
    for (Descriptor& descriptor : built.properties) {
        if (std::string_view(descriptor.section.english()) == "Mesh") {
            DescriptorBuilder(descriptor).shownWhen("shape", "mesh");
        }
    }
    return built;
}

Result<Mesh> meshOf(const ColliderSettings& settings, Assets& assets) {
    constexpr double drawnPlaneSide = 4;
    constexpr int sphereSubdivisions = 4;
    if (settings.shape == ColliderShape::Mesh) {
        if (settings.mesh.empty()) return badInput("a collider needs a mesh or a shape"_tr);
        return loadMesh(assets, settings);
    }
    if (settings.shape == ColliderShape::Plane) return planeMesh(drawnPlaneSide);
    if (settings.shape == ColliderShape::Box) return boxMesh(settings.size);
    return sphereMesh(settings.radius, sphereSubdivisions);
}

bool sameMesh(const ColliderSettings& a, const ColliderSettings& b) {
    return a.shape == b.shape && a.radius == b.radius && a.size == b.size &&
           static_cast<const MeshSource&>(a) == b;
}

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

class KeyframedSurface final : public RigidSurface {
public:
    explicit KeyframedSurface(const Object& object) : settings(object.settings<ColliderSettings>()) {
        id = object.id;
        name = object.name;
        shape = analyticShapeOf(settings.shape);
        friction = settings.friction;
    }

    Transform transformAt(double time) const override { return settings.transformAt(time); }
    ShapePose shapeAt(double time) const override {
        const Vec3 scale = settings.scale.at(time);
        return {Transform::from(settings.position.at(time), settings.rotation.at(time)),
                shape == AnalyticShape::Box ? componentProduct(settings.size, scale) / 2
                                            : scale * settings.radius};
    }

    ColliderSettings settings;
};

}  // namespace

const ObjectType& colliderType() {
    static const ObjectType type = describeCollider();
    return type;
}

Result<std::shared_ptr<const CollisionSurface>> makeCollider(const Object& object, Assets& assets,
                                                             const CollisionSurface* earlier) {
    auto collider = std::make_shared<KeyframedSurface>(object);
    const auto* known = dynamic_cast<const KeyframedSurface*>(earlier);
    if (known && sameMesh(known->settings, collider->settings)) {
        collider->mesh = known->mesh;
        return collider;
    }
    Result<Mesh> mesh = meshOf(collider->settings, assets);
    if (!mesh) return mesh.error().in(object);
    collider->mesh = std::make_shared<const Mesh>(*std::move(mesh));
    return collider;
}

}  // namespace kinetake
