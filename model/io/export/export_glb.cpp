// Binary glTF 2.0 with a morph target for each frame.

#include <limits>
#include <map>

#include "model/io/export/frame_writer.h"
#include "model/io/files/json.h"
#include "model/io/files/raster.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

constexpr int gltfFloat = 5126, gltfUnsignedInt = 5125;

double linearFromSrgb(double level) {
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
}

/// The description comes first in the file but needs every frame's bounds, so room is left for it.
class GlbWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        const auto& geometry = std::get<MeshGeometry>(first.geometry);
        mesh_ = withPanelLooks(geometry.rest, target_);
        splitAtSeams();
        const auto frames = static_cast<std::size_t>(target_.frames.count());
        const std::size_t frameBytes = 2 * sizeof(Vec3f) * sources_.size();
        // Each frame takes two views, two accessors with their bounds, a name, and an entry in each
        // primitive.
        const std::size_t room = frames * (600 + 48 * indices_.size()) + 4096 + 600 * indices_.size();
        KT_TRY(describeMaterials());
        room_ = (room + 6 * target_.object.name.size() * 3 + compactJson(materials_).size() + 3) / 4 * 4;
        const std::size_t size = room_ + (frames + 2) * (frameBytes + 12) + 12 * mesh_->triangles.size() +
                                 pending_.size() + sizeof(float) * mostDenseFrames * mostDenseFrames;
        if (frames > mostFrames || size > std::numeric_limits<std::uint32_t>::max()) {
            return badInput(
                "a glTF file holds at most 4 GiB and %1 frames; export fewer, or a point cache"_tr,
                mostFrames);
        }
        warnOfPlayersLimits(frames);
        target_.file.write(std::string(headerBytes + room_, ' '));
        target_.file.write(std::exchange(pending_, {}));
        started_ = true;

        std::tie(basePositions_, baseNormals_) = cornersOf(geometry);
        attributes_["POSITION"] = addVectors(basePositions_, true);
        attributes_["NORMAL"] = addVectors(baseNormals_, false);
        if (!uvs_.empty()) attributes_["TEXCOORD_0"] = addAccessor(accessorOf<Uv>(uvs_, "VEC2", gltfFloat));
        return {};
    }

    Status add(const Frame& frame, const ObjectFrame& part) override {
        auto [positions, normals] = cornersOf(std::get<MeshGeometry>(part.geometry));
        for (std::size_t k = 0; k < positions.size(); ++k) {
            positions[k] -= basePositions_[k];
            normals[k] -= baseNormals_[k];
        }
        targets_.push_back(
            {{"POSITION", addVectors(positions, true)}, {"NORMAL", addVectors(normals, false)}});
        targetNames_.emplace_back("frame " + std::to_string(frame.index));
        times_.push_back(static_cast<float>(static_cast<double>(frame.index) / target_.fps));
        return {};
    }

    Status end() override {
        const std::string& name = target_.object.name;
        const Json mesh{
            {"name", name}, {"primitives", primitives()}, {"extras", {{"targetNames", targetNames_}}}};
        Json gltf{{"asset", {{"version", "2.0"}, {"generator", "Kinetake"}}}, {"scene", 0}};
        gltf["scenes"][0]["nodes"][0] = 0;
        gltf["nodes"][0] = {{"name", name}, {"mesh", 0}};
        gltf["meshes"][0] = mesh;
        gltf["animations"][0] = animation();
        gltf["materials"] = materials_;
        if (!images_.empty()) gltf.update({{"images", images_}, {"textures", textures_}});
        gltf["accessors"] = accessors_;
        gltf["bufferViews"] = views_;
        gltf["buffers"][0]["byteLength"] = bufferBytes_;

        const std::string text = compactJson(std::move(gltf));
        if (text.size() > room_) return failure("the glTF description outgrew the room left for it"_tr);
        const auto word = [](std::uint64_t number) {
            const auto narrow = static_cast<std::uint32_t>(number);
            return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
        };
        target_.file.overwrite(0, "glTF" + word(2) + word(target_.file.size()) + word(room_) + "JSON" + text);
        target_.file.overwrite(headerBytes + room_ - 8, word(bufferBytes_) + "BIN" + '\0');
        return {};
    }

private:
    /// The weights are a square of frames by frames, indexed by 32 bits.
    static constexpr std::size_t mostFrames = 65535;
    /// As many as three.js plays.
    static constexpr std::size_t mostDenseFrames = 1100;
    /// The file's header, and those of its two chunks.
    static constexpr std::size_t headerBytes = 12 + 8 + 8;

    void warnOfPlayersLimits(std::size_t frames) {
        constexpr std::size_t mostInEveryEngine = 256;
        if (frames > mostDenseFrames) {
            target_.extras.warnings.emplace_back(
                "most engines can't play more than %1 morph targets, and this file has %2; export fewer frames, or a point cache"_tr,
                mostDenseFrames, frames);
        } else if (frames > mostInEveryEngine) {
            target_.extras.warnings.emplace_back(
                "some engines, such as Filament and Bevy, play at most %1 morph targets, and this file has %2"_tr,
                mostInEveryEngine, frames);
        }
    }

    /// glTF has one UV for each vertex, and V runs down. The tiling goes into the UVs, which needs no
    /// extension.
    void splitAtSeams() {
        std::map<std::pair<VertexIndex, Uv>, VertexIndex> numbers;
        for (std::size_t corner = 0; corner < 3 * mesh_->triangles.size(); ++corner) {
            const VertexIndex vertex = mesh_->triangles[corner / 3][corner % 3];
            Uv uv = mesh_->cornerUvs.empty() ? Uv{} : mesh_->cornerUvs[corner];
            if (!mesh_->cornerUvs.empty() && !mesh_->triangleMaterials.empty())
                uv = mesh_->materials[mesh_->triangleMaterials[corner / 3]].uvTransform(uv);
            const auto [entry, fresh] = numbers.emplace(std::pair(vertex, uv), sources_.size());
            if (fresh) sources_.push_back(vertex);
            if (fresh && !mesh_->cornerUvs.empty()) uvs_.push_back({uv[0], 1 - uv[1]});
            indices_[mesh_->triangleMaterials.empty() ? 0 : mesh_->triangleMaterials[corner / 3]].push_back(
                entry->second);
        }
    }

    /// Positions and smooth normals of the split vertices.
    std::pair<std::vector<Vec3f>, std::vector<Vec3f>> cornersOf(const MeshGeometry& geometry) const {
        const std::vector<Vec3f> world = worldPositions(geometry);
        std::vector<Vec3> sums(world.size());
        for (const auto [a, b, c] : mesh_->triangles) {
            const Vec3 normal = cross((world[b] - world[a]).as<double>(), (world[c] - world[a]).as<double>());
            for (const VertexIndex vertex : {a, b, c}) sums[vertex] += normal;
        }
        std::vector<Vec3f> positions, normals;
        for (const VertexIndex source : sources_) {
            positions.push_back(world[source]);
            normals.push_back(sums[source] == Vec3{} ? Vec3f{0, 1, 0} : normalized(sums[source]).as<float>());
        }
        return {positions, normals};
    }

    Status describeMaterials() {
        const Material plain{target_.object.name, target_.object.type->has(Trait::Appearance)
                                                      ? target_.object.value<Vec3>("color")
                                                      : Vec3{0.8, 0.8, 0.8}};
        for (const auto& entry : indices_) {
            const Material& material =
                mesh_->triangleMaterials.empty() ? plain : mesh_->materials[entry.first];
            const Vec3 color = material.color;
            Json surface{{"baseColorFactor",
                          {linearFromSrgb(color.x), linearFromSrgb(color.y), linearFromSrgb(color.z), 1}},
                         {"metallicFactor", 0},
                         {"roughnessFactor", 0.85}};
            Json described{{"name", material.name}, {"doubleSided", true}};
            if (!material.texture.empty() && !uvs_.empty()) {
                KT_ASSIGN(const Bytes image, portableImage(material.texture));
                surface["baseColorTexture"]["index"] = textures_.size();
                textures_.push_back({{"source", images_.size()}});
                images_.push_back({{"mimeType", isJpeg(image) ? "image/jpeg" : "image/png"},
                                   {"bufferView", addView<std::uint8_t>(image)}});
                if (const Opacity opacity = opacityOf(image); opacity != Opacity::Opaque)
                    described["alphaMode"] = opacity == Opacity::Cutout ? "MASK" : "BLEND";
            }
            described["pbrMetallicRoughness"] = std::move(surface);
            materials_.push_back(std::move(described));
        }
        return {};
    }

    Json primitives() {
        Json list;
        for (const auto& entry : indices_) {
            const std::size_t indices =
                addAccessor(accessorOf<VertexIndex>(entry.second, "SCALAR", gltfUnsignedInt));
            list.push_back({{"attributes", attributes_},
                            {"material", list.size()},
                            {"targets", targets_},
                            {"indices", indices}});
        }
        return list;
    }

    /// At key k, target k has all the weight. Unity skips a sparse accessor here, so only a square too large
    /// for any engine is one.
    Json weightsAccessor() {
        const std::size_t count = times_.size();
        std::vector<std::uint32_t> diagonal(count);
        for (std::size_t k = 0; k < count; ++k) diagonal[k] = k * count + k;
        if (count <= mostDenseFrames) {
            std::vector<float> square(count * count);
            for (const std::uint32_t place : diagonal) square[place] = 1;
            return accessorOf<float>(square, "SCALAR", gltfFloat);
        }
        const Json sparse{
            {"count", count},
            {"indices",
             {{"bufferView", addView<std::uint32_t>(diagonal)}, {"componentType", gltfUnsignedInt}}},
            {"values", {{"bufferView", addView<float>(std::vector<float>(count, 1))}}}};
        return {
            {"componentType", gltfFloat}, {"count", count * count}, {"type", "SCALAR"}, {"sparse", sparse}};
    }

    Json animation() {
        const Json weights = weightsAccessor();
        Json times = accessorOf<float>(times_, "SCALAR", gltfFloat);
        times["min"][0] = times_.front();
        times["max"][0] = times_.back();
        Json result{{"name", target_.object.name}};
        result["samplers"][0] = {{"input", addAccessor(times)}, {"output", addAccessor(weights)}};
        result["channels"][0] = {{"sampler", 0}, {"target", {{"node", 0}, {"path", "weights"}}}};
        return result;
    }

    template <class T>
    std::size_t addView(std::span<const T> values) {
        views_.push_back({{"buffer", 0}, {"byteOffset", bufferBytes_}, {"byteLength", values.size_bytes()}});
        pending_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
        const std::size_t padding = (4 - values.size_bytes() % 4) % 4;
        pending_.append(padding, '\0');
        bufferBytes_ += values.size_bytes() + padding;
        if (started_) target_.file.write(std::exchange(pending_, {}));
        return views_.size() - 1;
    }

    template <class T>
    Json accessorOf(std::span<const T> values, const char* type, int componentType) {
        return {{"bufferView", addView(values)},
                {"componentType", componentType},
                {"count", values.size()},
                {"type", type}};
    }

    std::size_t addAccessor(Json accessor) {
        accessors_.push_back(std::move(accessor));
        return accessors_.size() - 1;
    }

    std::size_t addVectors(std::span<const Vec3f> vectors, bool withBounds) {
        Json accessor = accessorOf(vectors, "VEC3", gltfFloat);
        if (withBounds) {
            Aabb bounds;
            for (const Vec3f vector : vectors) bounds.extend(vector.as<double>());
            accessor["min"] = toJson(bounds.low());
            accessor["max"] = toJson(bounds.high());
        }
        return addAccessor(std::move(accessor));
    }

    std::shared_ptr<const Mesh> mesh_;
    std::vector<VertexIndex> sources_;
    std::vector<Uv> uvs_;
    std::map<std::uint32_t, std::vector<VertexIndex>> indices_;  ///< By material.
    std::vector<Vec3f> basePositions_, baseNormals_;
    std::vector<float> times_;

    Json attributes_, views_, accessors_, targets_, targetNames_, materials_, images_, textures_;
    std::size_t room_ = 0, bufferBytes_ = 0;
    std::string pending_;  ///< Of the buffer, until the room before it is written.
    bool started_ = false;
};

}  // namespace

std::unique_ptr<FrameWriter> glbWriter(const ExportTarget& target) {
    return std::make_unique<GlbWriter>(target);
}

}  // namespace kinetake
