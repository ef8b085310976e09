#include "model/io/import/scene_import.h"

#include "model/core/file_names.h"
#include "model/io/import/shape_guesses.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"
#include "model/sim/collision_surface.h"

namespace kinetake {
namespace {

Result<Mesh> meshAtStart(const Object& object, double fps, Assets& assets) {
    if (isCollider(object)) {
        KT_ASSIGN(const auto collider, makeCollider(object, fps, assets, nullptr));
        Mesh mesh = *collider->mesh;
        mesh.vertices = collider->positionsAt(0);
        return mesh;
    }
    KT_ASSIGN(Mesh mesh, loadMesh(assets, object.meshSource()));
    for (const char* shape : {"rest_positions", "start_shape"}) {
        if (auto points = object.value<PointList>(shape); points.size() == mesh.vertices.size())
            mesh.vertices = std::move(points);
    }
    const Transform transform = object.placement().transformAt(0);
    for (Vec3& vertex : mesh.vertices) vertex = transform.point(vertex);
    return mesh;
}

bool isFromOwnFile(const Object& object) {
    if (!namesMesh(object)) return false;
    return !isBuiltInPath(object.value<std::string>("mesh")) &&
           (!isCollider(object) || object.choice<ColliderShape>("shape") == ColliderShape::Mesh);
}

bool isWornInScene(const Mesh& cloth, PlacedSurfaces surfaces) {
    return std::ranges::any_of(surfaces, [&](const PlacedSurface& surface) {
        return !surface.isCloth() && !surface.isFloor() && isWornOn(cloth, *surface.mesh);
    });
}

/// Whether one of the colliders is there to catch something that falls from these bounds.
bool liesOverCollider(const Aabb& bounds, PlacedSurfaces surfaces) {
    const Aabb below{{bounds.low().x, -infinity, bounds.low().z}, bounds.high()};
    return std::ranges::any_of(surfaces, [&](const PlacedSurface& surface) {
        return !surface.isCloth() &&
               (surface.isFloor() || Aabb::of(surface.mesh->vertices).intersects(below));
    });
}

}  // namespace

bool PlacedSurface::isCloth() const {
    return !isCollider(object);
}

bool PlacedSurface::isFloor() const {
    return object.type == &colliderType() && object.choice<ColliderShape>("shape") == ColliderShape::Plane;
}

std::vector<PlacedSurface> placedSurfacesOf(const Scene& scene, Assets& assets) {
    std::vector<PlacedSurface> surfaces;
    for (const Object* object : scene.objects()) {
        if (!isCollider(*object) && object->type != typeForRole(PartRole::Cloth)) continue;
        if (Result<Mesh> mesh = meshAtStart(*object, scene.settings().fps, assets))
            surfaces.push_back({*object, std::make_shared<const Mesh>(*std::move(mesh))});
    }
    return surfaces;
}

const PlacedSurface* referenceSurface(PlacedSurfaces surfaces) {
    const PlacedSurface* firstCloth = nullptr;
    for (const PlacedSurface& surface : surfaces) {
        if (surface.object.type != &mannequinType() && !isFromOwnFile(surface.object)) continue;
        if (!surface.isCloth()) return &surface;
        if (!firstCloth) firstCloth = &surface;
    }
    return firstCloth;
}

SharedPlacement placementShared(const PlacedSurface& reference) {
    const Object& object = reference.object;
    const auto scale = object.value<Vec3>("scale");
    return {object.value<Vec3>("position"), object.value<Vec3>("rotation"), scale / scale.y};
}

MeshImport guessImportAmong(const MeshImport& alone, const MeshFile& file, PlacedSurfaces surfaces) {
    MeshImport import = alone;
    if (const PlacedSurface* reference = referenceSurface(surfaces)) {
        const Object& object = reference->object;
        MeshImport beside = alone;
        beside.shared = placementShared(*reference);
        beside.scale = object.value<Vec3>("scale").y;
        bool plausible = false;
        if (object.type == &mannequinType()) {
            // It has no file, so it says nothing of this one's units, and little of its origin.
            beside.scale *= alone.scale;
            plausible = isWornOn(importedMesh(beside, file, PartRole::Cloth), *reference->mesh);
        } else {
            beside.units = object.choice<LengthUnit>("units");
            beside.up = object.choice<UpAxis>("up");
            const double known = largestComponent(Aabb::of(reference->mesh->vertices).size());
            const auto ratioOf = [&](const MeshImport& each) {
                return largestComponent(importBounds(each, file).size()) / known;
            };
            constexpr double leastRatio = 1.0 / 15, mostRatio = 4, muchNearer = 0.5;
            const double ratio = ratioOf(beside);
            plausible = (ratio > leastRatio && ratio < mostRatio) ||
                        std::abs(std::log(ratio)) < std::abs(std::log(ratioOf(alone))) + muchNearer;
        }
        if (plausible) import = beside;
    }
    guessSupport(import, file, surfaces);
    return import;
}

void guessSupport(MeshImport& import, const MeshFile& file, PlacedSurfaces surfaces) {
    const bool hasCloth = import.uses(PartRole::Cloth), hasSolid = import.uses(PartRole::Collider);
    import.support = hasCloth && !hasSolid ? Support::PinnedTop : Support::None;
    import.fit = false;
    if (surfaces.empty() && !(hasCloth && hasSolid)) return;
    const Mesh cloth = importedMesh(import, file, PartRole::Cloth),
               solid = importedMesh(import, file, PartRole::Collider);
    import.fit =
        isWornOn(cloth, solid) || isWornInScene(cloth, surfaces) || !garmentsOn(solid, surfaces).empty();
    // Cloth that keeps its place was probably made for the colliders that are there.
    const bool keepsPlace = import.shared || !import.centred;
    if (import.fit || (hasCloth && keepsPlace && liesOverCollider(Aabb::of(cloth.vertices), surfaces)))
        import.support = Support::None;
}

std::vector<const PlacedSurface*> garmentsOn(const Mesh& body, PlacedSurfaces surfaces) {
    std::vector<const PlacedSurface*> garments;
    for (const PlacedSurface& surface : surfaces) {
        if (surface.isCloth() && isWornOn(*surface.mesh, body)) garments.push_back(&surface);
    }
    return garments;
}

void fitGarments(Scene& scene, std::span<const PlacedSurface* const> garments) {
    for (const PlacedSurface* garment : garments) {
        Object* cloth = scene.find(garment->object.id);
        if (!cloth) continue;
        cloth->setValue("fit", true);
        if (cloth->value<Indices>("pins") == topVertices(*garment->mesh)) cloth->unset("pins");
    }
}

}  // namespace kinetake
