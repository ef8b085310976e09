#include "views/tools/bodies/bone_tool.h"

#include "model/document/document.h"
#include "model/scene/traits.h"
#include "model/sim/collider_model.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

/// The rig's numbers for these vertices of a body. A rig covers its whole file, and a body only some parts.
std::optional<Triangle> rigVerticesOf(const Object& body, Triangle vertices, Assets& assets) {
    if (!body.type->has(Trait::MeshSource)) return vertices;
    std::vector<VertexIndex> sources;
    if (!loadMesh(assets, {body.value<std::string>("mesh"), body.value<Names>("part")}, &sources)) return {};
    for (VertexIndex& vertex : vertices) {
        if (vertex >= sources.size()) return {};
        vertex = sources[vertex];
    }
    return vertices;
}

}  // namespace

std::optional<BoneTool::BoneHit> BoneTool::boneAt(const Pointer& pointer) const {
    const Shot& shot = viewport().shot();
    const std::optional<SurfaceHit> hit = pickSurface(shot, pointer.ray);
    if (!hit) return {};
    const Object& body = *shot.scene->find(hit->object);
    const std::shared_ptr<Assets> assets = viewport().document().assets();
    const std::shared_ptr<const Rig> rig = rigOf(body, *assets);
    if (!rig) return {};
    const auto& mesh = std::get<MeshGeometry>(shot.frame->find(body.id)->geometry);
    const std::optional<Triangle> corners = rigVerticesOf(body, mesh.rest->triangles[hit->triangle], *assets);
    // The frame may be of the mesh that it had before an edit.
    if (!corners || std::ranges::max(*corners) >= rig->skin.bindVertices.size()) return {};

    std::vector<double> weights(rig->bones.size());
    for (const VertexIndex vertex : *corners) {
        for (const SkinInfluence& influence : rig->skin.influencesOf(vertex))
            weights[rig->joints[influence.joint].bone] += influence.weight;
    }
    auto bone = static_cast<std::int32_t>(std::ranges::max_element(weights) - weights.begin());
    BoneHit found{body.id, rig->bones[bone].name};
    const auto ignored = body.value<Names>("ignored_bones");
    for (; bone != Bone::noParent; bone = rig->bones[bone].parent) {
        if (std::ranges::find(ignored, rig->bones[bone].name) != ignored.end())
            found.ignoredAs = rig->bones[bone].name;
    }
    return found;
}

const std::vector<bool>& BoneTool::ignoredTrianglesOf(const Object& body, const Shot& shot) {
    std::vector<Property> source{body.get("ignored_bones")};
    if (body.type->has(Trait::MeshSource)) source.insert(source.end(), {body.get("mesh"), body.get("part")});
    IgnoredSkin& known = ignored_[body.id];
    if (known.source != source) {
        Result<ColliderModel> model = ColliderModel::load(body, shot.scene->settings().fps, *shot.assets);
        known = {std::move(source), model ? std::move(model->ignoredTriangles) : std::vector<bool>()};
    }
    return known.triangles;
}

void BoneTool::mark(Shot& shot) {
    constexpr Rgba tint{70, 170, 255, 150};
    for (const ObjectId id : shot.selection) {
        const ObjectFrame* part = shot.frame->find(id);
        const Object* body = part ? shot.shown(*part) : nullptr;
        const auto* mesh = body ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
        if (!mesh || !body->type->has(Trait::Rigged) || !body->isSet("ignored_bones")) continue;
        const std::vector<bool>& ignored = ignoredTrianglesOf(*body, shot);
        if (ignored.size() != mesh->rest->triangles.size()) continue;
        // A pixel towards the eye, so that the skin itself does not hide it.
        const auto lifted = [&](VertexIndex vertex) {
            const Vec3 point = mesh->worldVertex(vertex);
            return point - shot.projection.forward() * shot.projection.metresPerPixel(point);
        };
        for (std::size_t k = 0; k < ignored.size(); ++k) {
            const auto [a, b, c] = mesh->rest->triangles[k];
            if (ignored[k]) shot.marks.triangle({lifted(a), lifted(b), lifted(c)}, tint);
        }
    }
}

}  // namespace kinetake
