#include "views/tools/proxies.h"

#include "model/scene/relevance.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

/// Anything smaller is set up within a few tenths of a second.
constexpr std::size_t fewestProxyTriangles = 100'000;

std::optional<MeshSource> meshSourceOf(const Object& object) {
    if (!object.type->has(Trait::Surface) || !namesMesh(object)) return {};
    return object.meshSource();
}

}  // namespace

Proxies::Loaded Proxies::load(ObjectId id, const MeshSource& source, Assets& assets) const {
    const auto file = assets.mesh(source.mesh);
    if (!file || (*file)->mesh.triangles.size() < fewestProxyTriangles) return {};
    const auto known = loaded_.find(id);
    if (known != loaded_.end() && known->second.source == source && known->second.file.lock() == *file)
        return known->second;
    Result<Mesh> mesh = loadMesh(assets, source);
    return {source, *file, mesh ? std::make_shared<const Mesh>(*std::move(mesh)) : nullptr};
}

FramePtr Proxies::addedTo(const FramePtr& frame, const ScenePtr& scene, Assets& assets) {
    if (frame == frame_ && scene == scene_) return result_;
    std::map<ObjectId, Loaded> loaded;
    std::shared_ptr<Frame> fuller;
    for (const Object* object : scene->objects()) {
        const std::optional<MeshSource> source = meshSourceOf(*object);
        if (!source || (frame && frame->find(object->id))) continue;
        const Loaded& entry = loaded[object->id] = load(object->id, *source, assets);
        if (!entry.mesh) continue;
        if (!fuller) fuller = frame ? std::make_shared<Frame>(*frame) : std::make_shared<Frame>();
        MeshGeometry geometry{entry.mesh, object->placement().transformAt(0)};
        if (object->type->has(Trait::Deformable)) {
            for (const Vec3& vertex : entry.mesh->vertices)
                geometry.positions.push_back(geometry.transform.point(vertex).as<float>());
        }
        fuller->objects.push_back({object->id, std::move(geometry)});
    }
    loaded_ = std::move(loaded);
    scene_ = scene;
    frame_ = frame;
    return result_ = fuller ? fuller : frame;
}

}  // namespace kinetake
