#include "model/frame/element_owners.h"
#include "model/geometry/shapes.h"
#include "model/io/export/frame_writer.h"
#include "model/io/export/gltf_file.h"
#include "model/io/export/looks.h"
#include "model/scene/traits.h"
#include "model/sim/camera_type.h"

namespace kinetake {
namespace {

/// Bytes of the description and of the buffer, rounded up.
struct GltfSize {
    std::size_t description = 0, buffer = 0;
};

/// A node with three channels. A name may be written with six bytes for each of its own.
GltfSize sizeOfNode(const std::string& name, std::size_t frames) {
    return {1400 + 18 * name.size(), 40 * frames};
}

/// What one object becomes.
class GltfPart {
public:
    virtual ~GltfPart() = default;
    virtual GltfSize sizeFor(std::size_t frames) const = 0;
    virtual Status add(GltfFile& file, const Frame& frame) = 0;
    virtual Status end(GltfFile& file) = 0;
};

/// glTF has one UV and one normal for each vertex, and V runs down. The tiling goes into the UVs, which needs
/// no extension.
class GltfMesh {
public:
    /// One that `morphs` is smooth, and any other keeps its edges.
    GltfMesh(std::shared_ptr<const Mesh> mesh, bool morphs) : mesh_(std::move(mesh)) {
        const std::vector<Vec3f> sharp =
            morphs ? std::vector<Vec3f>(3 * mesh_->triangles.size()) : cornerNormalsOf(*mesh_);
        std::map<std::tuple<VertexIndex, Uv, float, float, float>, VertexIndex> numbers;
        for (std::size_t corner = 0; corner < sharp.size(); ++corner) {
            const VertexIndex vertex = mesh_->triangles[corner / 3][corner % 3];
            const std::uint32_t material = mesh_->triangleMaterials[corner / 3];
            const Uv uv = mesh_->cornerUvs.empty()
                              ? Uv{}
                              : mesh_->materials[material].uvTransform(mesh_->cornerUvs[corner]);
            const auto [entry, fresh] = numbers.emplace(
                std::tuple(vertex, uv, sharp[corner].x, sharp[corner].y, sharp[corner].z), sources_.size());
            indices_[material].push_back(entry->second);
            if (!fresh) continue;
            sources_.push_back(vertex);
            positions_.push_back(mesh_->vertices[vertex].as<float>());
            normals_.push_back(sharp[corner]);
            if (!mesh_->cornerUvs.empty()) uvs_.insert(uvs_.end(), {uv[0], 1 - uv[1]});
        }
    }

    /// Each morph target takes two views, two accessors with their bounds, a name, and an entry in each
    /// primitive.
    GltfSize sizeWith(std::size_t targets) const {
        GltfSize size{targets * (600 + 48 * indices_.size()) + 1500,
                      (targets + 2) * 2 * sizeof(Vec3f) * sources_.size() + 12 * mesh_->triangles.size()};
        for (const Material& material : mesh_->materials) {
            size.description += 1000 + 6 * material.name.size();
            size.buffer += material.texture.size();
        }
        return size;
    }

    /// The first also becomes the base.
    Status addMorphTarget(GltfFile& file, const MeshGeometry& geometry, FrameIndex frame) {
        const std::vector<Vec3f> world = worldPositions(geometry);
        if (world.size() != mesh_->vertices.size())
            return failure("it changes its size in frame %1"_tr, frame);
        const std::vector<Vec3f> smooth = vertexNormalsOf(*mesh_, world);
        std::vector<Vec3f> moves, turns;
        for (std::size_t k = 0; k < sources_.size(); ++k) {
            if (targets_.empty())
                std::tie(positions_[k], normals_[k]) = std::pair(world[sources_[k]], smooth[sources_[k]]);
            moves.push_back(world[sources_[k]] - positions_[k]);
            turns.push_back(smooth[sources_[k]] - normals_[k]);
        }
        targets_.push_back({{"POSITION", file.addVectors(moves, true)}, {"NORMAL", file.addVectors(turns)}});
        targetNames_.emplace_back("frame " + std::to_string(frame));
        return {};
    }

    Result<std::size_t> addTo(GltfFile& file, const std::string& name) const {
        Json attributes{{"POSITION", file.addVectors(positions_, true)},
                        {"NORMAL", file.addVectors(normals_)}},
            mesh{{"name", name}};
        if (!uvs_.empty()) attributes["TEXCOORD_0"] = file.add("accessors", file.accessorOf(uvs_, "VEC2", 2));
        for (const auto& [number, indices] : indices_) {
            KT_ASSIGN(const std::size_t material, file.addMaterial(mesh_->materials[number], !uvs_.empty()));
            mesh["primitives"].push_back(
                {{"attributes", attributes}, {"material", material}, {"indices", file.addIndices(indices)}});
            if (!targets_.empty()) mesh["primitives"].back()["targets"] = targets_;
        }
        if (!targets_.empty()) mesh["extras"]["targetNames"] = targetNames_;
        return file.add("meshes", std::move(mesh));
    }

private:
    std::shared_ptr<const Mesh> mesh_;
    std::vector<VertexIndex> sources_;
    std::vector<Vec3f> positions_, normals_;
    std::vector<float> uvs_;
    std::map<std::uint32_t, std::vector<VertexIndex>> indices_;  ///< By material.
    Json targets_, targetNames_;
};

class GltfSurface final : public GltfPart {
public:
    GltfSurface(const Object& object, std::shared_ptr<const Mesh> mesh, bool morphs)
        : object_(object), mesh_(std::move(mesh), morphs), morphs_(morphs) {}

    GltfSize sizeFor(std::size_t frames) const override {
        const GltfSize mesh = mesh_.sizeWith(morphs_ ? frames : 0), node = sizeOfNode(object_.name, frames);
        return {mesh.description + node.description, mesh.buffer + node.buffer};
    }

    Status add(GltfFile& file, const Frame& frame) override {
        const ObjectFrame* part = frame.find(object_.id);
        const auto* geometry = part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
        if (!geometry) return failure("it changes its size in frame %1"_tr, frame.index).in(object_);
        if (!morphs_) poses_.push_back(geometry->transform);
        const Status added = morphs_ ? mesh_.addMorphTarget(file, *geometry, frame.index) : Status();
        return added ? added : added.error().in(object_);
    }

    Status end(GltfFile& file) override {
        KT_ASSIGN(const std::size_t mesh, mesh_.addTo(file, object_.name));
        const std::size_t node = file.addNode({{"name", object_.name}, {"mesh", mesh}}, poses_);
        if (morphs_) file.playMorphTargets(node);
        return {};
    }

private:
    const Object& object_;
    GltfMesh mesh_;
    bool morphs_;
    std::vector<Transform> poses_;
};

/// A sphere for each of the first points, whose scale is 0 while it is absent.
class GltfSpheres final : public GltfPart {
public:
    static constexpr std::uint32_t most = 256;

    GltfSpheres(const Object& object, const SceneTarget& target) : object_(object), target_(target) {}

    GltfSize sizeFor(std::size_t frames) const override {
        std::size_t longest = 0;
        for (const Object& child : object_.children) longest = std::max(longest, child.name.size());
        const GltfSize node = sizeOfNode(object_.name + std::string(longest + 32, ' '), frames);
        return {most * (node.description + 1500), most * (node.buffer + 10'000)};
    }

    Status add(GltfFile& /*file*/, const Frame& frame) override {
        const ObjectFrame* part = frame.find(object_.id);
        const Attribute *position = part ? part->attribute("position") : nullptr,
                        *radius = part ? part->attribute("radius") : nullptr;
        if (!position) return {};
        const std::vector<std::uint32_t>& ids = std::get<PointsGeometry>(part->geometry).ids;
        const ElementOwners owners(object_, *part);
        hasMore_ |= !ids.empty() && ids.back() >= most;
        for (std::size_t k = 0; k < ids.size() && ids[k] < most; ++k) {
            Sphere& sphere = spheres_[ids[k]];
            const std::string_view name = owners.nameAt(k).substr(0, 32);
            if (sphere.poses.empty())
                sphere = {name.empty() ? object_.name + ' ' + std::to_string(ids[k]) : std::string(name),
                          exportedColorOf(object_, owners.at(k))};
            sphere.poses.resize(static_cast<std::size_t>(frame.index - target_.frames.first),
                                Transform::from(position->vector(k), {}, {}));
            sphere.poses.push_back(Transform::from(position->vector(k), {},
                                                   Vec3{1, 1, 1} * (radius ? radius->number(k) : 0.01)));
        }
        return {};
    }

    Status end(GltfFile& file) override {
        if (hasMore_)
            target_.extras.warnings.emplace_back(
                "%1: glTF takes only its first %2 points; .usda takes them all"_tr, object_.name, most);
        std::map<std::array<double, 3>, std::size_t> meshes;  // By colour.
        for (auto& [id, sphere] : spheres_) {
            const auto [entry, fresh] = meshes.try_emplace({sphere.color.x, sphere.color.y, sphere.color.z});
            if (fresh) {
                auto mesh = std::make_shared<Mesh>(sphereMesh(1, 2));
                mesh->materials = {{sphere.name, sphere.color}};
                mesh->triangleMaterials.resize(mesh->triangles.size());
                KT_ASSIGN(entry->second, GltfMesh(mesh, false).addTo(file, sphere.name));
            }
            sphere.poses.resize(static_cast<std::size_t>(target_.frames.count()),
                                Transform::from(sphere.poses.back().origin(), {}, {}));
            file.addNode({{"name", sphere.name}, {"mesh", entry->second}}, sphere.poses);
        }
        return {};
    }

private:
    struct Sphere {
        std::string name;
        Vec3 color;
        std::vector<Transform> poses;
    };

    const Object& object_;
    const SceneTarget& target_;
    std::map<std::uint32_t, Sphere> spheres_;
    bool hasMore_ = false;
};

class GltfCamera final : public GltfPart {
public:
    GltfCamera(const Object& camera, const SceneTarget& target) : camera_(camera), target_(target) {}

    GltfSize sizeFor(std::size_t frames) const override {
        return sizeOfNode(camera_.name + std::string(16, ' '), frames);
    }

    Status add(GltfFile& /*file*/, const Frame& frame) override {
        poses_.push_back(target_.poseOf(camera_, frame));
        return {};
    }

    Status end(GltfFile& file) override {
        if (camera_.get("field_of_view").keys.size() > 1)
            target_.extras.warnings.emplace_back(
                "%1: glTF can't animate a field of view, so it keeps its first"_tr, camera_.name);
        const Json lens{{"yfov", camera_.value<double>("field_of_view") * radiansPerDegree}, {"znear", 0.01}};
        file.addNode({{"name", camera_.name},
                      {"camera", file.add("cameras", {{"type", "perspective"}, {"perspective", lens}})}},
                     poses_);
        return {};
    }

private:
    const Object& camera_;
    const SceneTarget& target_;
    std::vector<Transform> poses_;
};

void warnOfPlayersLimits(std::size_t frames, std::vector<Message>& warnings) {
    constexpr std::size_t mostInEveryEngine = 256;
    if (frames > GltfFile::mostDenseFrames) {
        warnings.emplace_back(
            "most engines can't play more than %1 morph targets, and this file has %2; export fewer frames, or a point cache"_tr,
            GltfFile::mostDenseFrames, frames);
    } else if (frames > mostInEveryEngine) {
        warnings.emplace_back(
            "some engines, such as Filament and Bevy, play at most %1 morph targets, and this file has %2"_tr,
            mostInEveryEngine, frames);
    }
}

/// An object that is exported alone always morphs, as it has since release 1.0.
Result<std::vector<std::unique_ptr<GltfPart>>> gltfPartsOf(const SceneTarget& target) {
    std::vector<std::unique_ptr<GltfPart>> parts;
    bool anyMorphs = false;
    for (const Object* object : target.objects) {
        if (target.isWholeScene && !object->isVisible()) continue;
        if (object->type == &cameraType()) parts.push_back(std::make_unique<GltfCamera>(*object, target));
        KT_ASSIGN(const FramePtr sample, target.sampleFor(*object));
        const ObjectFrame* part = sample->find(object->id);
        if (!part) continue;
        if (const auto* mesh = std::get_if<MeshGeometry>(&part->geometry)) {
            const bool morphs = !target.isWholeScene || !mesh->positions.empty();
            anyMorphs |= morphs;
            parts.push_back(std::make_unique<GltfSurface>(
                *object, withLooks(*mesh->rest, *object, target.source), morphs));
        } else if (std::holds_alternative<GridGeometry>(part->geometry)) {
            target.extras.warnings.emplace_back("%1 is left out, since glTF has no volumes; .usda has"_tr,
                                                object->name);
        } else if (std::holds_alternative<PointsGeometry>(part->geometry) &&
                   !object->type->has(Trait::Tracked)) {
            parts.push_back(std::make_unique<GltfSpheres>(*object, target));
        }
    }
    if (anyMorphs)
        warnOfPlayersLimits(static_cast<std::size_t>(target.frames.count()), target.extras.warnings);
    return parts;
}

}  // namespace

Status writeGlb(const SceneTarget& target) {
    // The weights are a square of frames by frames, indexed by 32 bits.
    constexpr std::size_t mostFrames = 65535;
    const auto frames = static_cast<std::size_t>(target.frames.count());
    KT_ASSIGN(const auto parts, gltfPartsOf(target));
    if (parts.empty())
        return badInput("there is nothing that glTF can hold; for smoke, use .usda or .vdb"_tr);
    GltfSize size{2048, sizeof(float) * GltfFile::mostDenseFrames * GltfFile::mostDenseFrames + 12 * frames};
    for (const auto& part : parts) {
        const GltfSize own = part->sizeFor(frames);
        size = {size.description + own.description, size.buffer + own.buffer};
    }
    if (frames > mostFrames || size.description + size.buffer > std::numeric_limits<std::uint32_t>::max())
        return badInput("a glTF file holds at most 4 GiB and %1 frames; export fewer, or a point cache"_tr,
                        mostFrames);

    GltfFile file(target.file, size.description);
    std::vector<float> times;
    const double fps = target.source.scene->settings().fps;
    KT_TRY(target.forEachFrame(0, 1, [&](const Frame& frame) -> Status {
        times.push_back(static_cast<float>(static_cast<double>(frame.index) / fps));
        for (const auto& part : parts) KT_TRY(part->add(file, frame));
        return {};
    }));
    file.setTimes(times);
    for (const auto& part : parts) KT_TRY(part->end(file));
    return file.finish(target.isWholeScene ? "take" : target.objects.front()->name);
}

}  // namespace kinetake
