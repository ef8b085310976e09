#include "model/sim/collider_model.h"

#include <numeric>

#include "model/geometry/shapes.h"

namespace kinetake {
namespace {

Mesh meshOfShape(const ColliderSettings& settings) {
    constexpr double drawnPlaneSide = 4;
    constexpr int sphereSubdivisions = 4;
    if (settings.shape == ColliderShape::Plane) return planeMesh(drawnPlaneSide);
    if (settings.shape == ColliderShape::Box) return boxMesh(settings.size);
    return sphereMesh(settings.radius, sphereSubdivisions);
}

std::vector<VertexIndex> everyVertexOf(const Mesh& mesh) {
    std::vector<VertexIndex> vertices(mesh.vertices.size());
    std::iota(vertices.begin(), vertices.end(), 0);
    return vertices;
}

/// Those that follow the chosen joints more than the others.
std::vector<bool> trianglesFollowing(const Mesh& mesh, const Skin& skin, const std::vector<bool>& joints) {
    std::vector<bool> following;
    following.reserve(mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        double weight = 0;
        for (const VertexIndex vertex : triangle) {
            for (const SkinInfluence& influence : skin.influencesOf(vertex))
                weight += joints[influence.joint] ? influence.weight : 0;
        }
        following.push_back(weight / 3 > 0.5);
    }
    return following;
}

/// `sources` are the mesh's vertices, as the rig numbers them.
Status attachRig(ColliderModel& model, const Object& object, const std::string& clipName,
                 std::span<const VertexIndex> sources) {
    static const Rig none;
    const Rig& rig = model.rig ? *model.rig : none;
    const auto ignoredBones = object.value<Names>("ignored_bones");
    const Result<std::vector<bool>> ignoredJoints = rig.jointsUnder(ignoredBones);
    if (!ignoredJoints) return ignoredJoints.error().in(object, "ignored_bones");
    if (!clipName.empty()) {
        const Result<const AnimationClip*> clip = rig.requireClip(clipName);
        if (!clip) return clip.error().in(object, "animation");
        model.clip = *clip;
    }
    if (model.clip || !ignoredBones.empty())
        model.skin = std::make_shared<const Skin>(rig.skin.selected(sources));
    if (!ignoredBones.empty())
        model.ignoredTriangles = trianglesFollowing(*model.mesh, *model.skin, *ignoredJoints);
    return {};
}

/// A cache may cover the whole file, or only the parts in use, as Kinetake's own exports do.
Status attachCache(ColliderModel& model, const ColliderSettings& settings, std::size_t fileVertices,
                   std::vector<VertexIndex> sources, Assets& assets) {
    if (model.clip) return badInput("a collider plays either a clip or a cache, so clear one of them"_tr);
    KT_ASSIGN(model.cache, assets.pointCache(settings.cache));
    const std::size_t count = model.cache->vertexCount;
    if (count != fileVertices && count != sources.size()) {
        return badInput("the cache has %1 vertices, but the mesh has %2"_tr, count, fileVertices)
            .in(settings.cache);
    }
    model.cacheVertices = count == fileVertices ? std::move(sources) : everyVertexOf(*model.mesh);
    return {};
}

Result<ColliderModel> loadMannequin(const Object& object) {
    const auto settings = object.settings<MannequinSettings>();
    MeshFile figure = buildMannequin(settings);
    ColliderModel model{.mesh = std::make_shared<const Mesh>(std::move(figure.mesh)), .rig = figure.rig};
    const bool moves = settings.animation != MannequinMotion::None;
    KT_TRY(attachRig(model, object, moves ? object.value<std::string>("animation") : "",
                     everyVertexOf(*model.mesh)));
    return model;
}

}  // namespace

Result<ColliderModel> ColliderModel::load(const Object& object, double fps, Assets& assets) {
    if (object.type == &mannequinType()) return loadMannequin(object);
    const auto settings = object.settings<ColliderSettings>();
    if (settings.shape != ColliderShape::Mesh)
        return ColliderModel{std::make_shared<const Mesh>(meshOfShape(settings))};
    if (settings.mesh.empty()) return badInput("a collider needs a mesh or a shape"_tr).in(object);

    std::vector<VertexIndex> sources;
    Result<Mesh> mesh = loadMesh(assets, settings, &sources);
    if (!mesh) return mesh.error().in(object);
    KT_ASSIGN(const auto file, assets.mesh(settings.mesh));
    if (sources.empty() || sources.back() >= file->mesh.vertices.size())
        return badInput("it changed while it was being read"_tr).in(settings.mesh).in(object);
    ColliderModel model{.mesh = std::make_shared<const Mesh>(*std::move(mesh)),
                        .conversion = settings.conversion(file->correction),
                        .rig = file->rig,
                        .cacheFps = settings.cacheFps.value_or(fps)};
    KT_TRY(attachRig(model, object, settings.animation, sources));
    if (settings.cache.empty()) return model;
    const Status attached =
        attachCache(model, settings, file->mesh.vertices.size(), std::move(sources), assets);
    if (!attached) return attached.error().in(object, "cache");
    return model;
}

SkinPose ColliderModel::skinPoseAt(const ClipTiming& timing, double time) const {
    const ClipPhase phase = timing.phaseAt(time, clip->seconds);
    RigPose pose = phase.weight > 0 ? rig->sample(*clip, phase.seconds) : rig->rest;
    if (phase.weight > 0 && phase.weight < 1) pose = rig->rest.blendedTo(pose, phase.weight);
    SkinPose posed{skin, rig->jointTransforms(pose), std::move(pose.morphWeights)};
    for (Transform& joint : posed.joints) joint = conversion * joint;
    return posed;
}

std::vector<Vec3> ColliderModel::cachedPositionsAt(const ClipTiming& timing, double time) const {
    const ClipPhase phase = timing.phaseAt(time, cache->secondsAt(cacheFps));
    const std::size_t last = cache->sampleCount() - 1;
    const double place =
        std::min(phase.seconds * cacheFps / cache->framesPerSample, static_cast<double>(last));
    const auto number = static_cast<std::size_t>(place);
    const double fraction = place - static_cast<double>(number);
    const std::span<const Vec3f> before = cache->sample(number),
                                 after = cache->sample(std::min(number + 1, last));
    std::vector<Vec3> positions = mesh->vertices;
    for (std::size_t v = 0; v < positions.size(); ++v) {
        const Vec3 from = before[cacheVertices[v]].as<double>(), to = after[cacheVertices[v]].as<double>();
        positions[v] += (conversion.point(from + (to - from) * fraction) - positions[v]) * phase.weight;
    }
    return positions;
}

}  // namespace kinetake
