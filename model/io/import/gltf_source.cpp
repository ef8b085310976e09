#include "model/io/import/gltf_source.h"

#include <cstring>

#include "model/io/import/gltf_buffers.h"

namespace kinetake {
namespace {

using GltfJson = nlohmann::json;

constexpr const char* draco = "KHR_draco_mesh_compression";

/// Null if it is not there.
const GltfJson& member(const GltfJson& parent, std::initializer_list<const char*> path) {
    static const GltfJson none;
    const GltfJson* found = &parent;
    for (const char* key : path) found = found->contains(key) ? &found->at(key) : &none;
    return *found;
}

/// Whether the shape and base colour come out as the extension means them to.
bool isHonoured(const std::string& extension) {
    static const std::set<std::string> known{draco,
                                             "KHR_mesh_quantization",
                                             "KHR_texture_transform",
                                             "EXT_texture_webp",
                                             "KHR_lights_punctual",
                                             "KHR_xmp_json_ld"};
    return known.contains(extension) || extension.starts_with("KHR_materials_");
}

/// The data of a GLB file's next chunk, which follows its length and type.
std::string_view takeChunk(std::string_view& rest) {
    constexpr std::size_t headerBytes = 8;
    std::uint32_t length = 0;
    if (rest.size() < headerBytes) return {};
    std::memcpy(&length, rest.data(), sizeof length);
    const std::string_view data = rest.substr(headerBytes, length);
    rest.remove_prefix(headerBytes + data.size());
    return data;
}

/// glTF's V runs down, and its angle turns the other way.
UvTransform uvTransformOf(const GltfJson& extension) {
    if (extension.is_null()) return {};
    const auto scale = extension.value("scale", Uv{1, 1}), offset = extension.value("offset", Uv{0, 0});
    UvTransform transform = UvTransform::from(scale, extension.value("rotation", 0.0F), {});
    transform.offset = {offset[0] - transform.vAxis[0], 1 - offset[1] - transform.vAxis[1]};
    return transform;
}

class GltfRewriter {
public:
    GltfRewriter(GltfJson& gltf, GltfBuffers& buffers, GltfSource& source)
        : gltf_(gltf), buffers_(buffers), source_(source) {}

    void run() {
        for (GltfJson& material : list("materials")) rewriteMaterial(material);
        for (GltfJson& mesh : list("meshes")) {
            for (GltfJson& primitive : mesh.at("primitives")) rewritePrimitive(primitive);
        }
        for (GltfJson& node : list("nodes")) rewriteNode(node);
        for (GltfJson& skin : list("skins")) {
            if (!skin.contains("inverseBindMatrices"))
                skin["inverseBindMatrices"] = identities(skin.at("joints").size());
        }
        for (unsigned k = 0; k < list("animations").size(); ++k) rewriteAnimation(k);
        const std::size_t shown = gltf_.value("scene", std::size_t{0});
        for (std::size_t k = 0; k < list("scenes").size(); ++k) {
            if (k != shown && !member(list("scenes")[k], {"nodes"}).empty())
                source_.ignored.insert("scenes[" + std::to_string(k) + ']');
        }
        for (const char* unused : {"images", "textures", "samplers"}) gltf_.erase(unused);
    }

private:
    GltfJson& list(const char* key) { return gltf_.contains(key) ? gltf_[key] : empty_; }

    ImageSource imageOf(const GltfJson& texture) {
        constexpr int mirroredRepeat = 33648;
        if (texture.contains("sampler")) {
            const GltfJson& sampler = gltf_.at("samplers").at(texture["sampler"].get<std::size_t>());
            if (member(sampler, {"wrapS"}) == mirroredRepeat || member(sampler, {"wrapT"}) == mirroredRepeat)
                source_.ignored.insert("MIRRORED_REPEAT");
        }
        const GltfJson& number = texture.contains("source")
                                     ? texture["source"]
                                     : member(texture, {"extensions", "EXT_texture_webp", "source"});
        if (number.is_null()) return {};
        const GltfJson& image = gltf_.at("images").at(number.get<std::size_t>());
        const std::string uri = image.value("uri", "");
        const std::optional<std::string> bytes =
            uri.empty() ? std::string(buffers_.view(image.at("bufferView"))) : embeddedData(uri);
        if (!bytes) return {pathOfUri(uri)};
        return {"images[" + number.dump() + ']', {bytes->begin(), bytes->end()}, true};
    }

    void rewriteMaterial(GltfJson& material) {
        const GltfJson& metallic = member(material, {"pbrMetallicRoughness"});
        const GltfJson& glossy = member(material, {"extensions", "KHR_materials_pbrSpecularGlossiness"});
        const bool isGlossy = !glossy.is_null() && !metallic.contains("baseColorTexture");
        const GltfJson& map =
            isGlossy ? member(glossy, {"diffuseTexture"}) : member(metallic, {"baseColorTexture"});
        const GltfJson factor =
            isGlossy ? member(glossy, {"diffuseFactor"}) : member(metallic, {"baseColorFactor"});
        const GltfJson& transform = member(map, {"extensions", "KHR_texture_transform"});
        const GltfJson& uvSet = member(transform.contains("texCoord") ? transform : map, {"texCoord"});

        const std::string name = "material " + std::to_string(uvSets_.size());
        GltfSource::Look& look = source_.looks[name];
        look = {material.value("name", ""), {.replacesColor = false}, uvTransformOf(transform)};
        if (!map.is_null())
            look.texture.color = imageOf(gltf_.at("textures").at(map.at("index").get<std::size_t>()));
        const std::string alphaMode = material.value("alphaMode", "OPAQUE");
        if (alphaMode != "BLEND")
            look.texture.alphaCutoff = alphaMode == "MASK" ? material.value("alphaCutoff", 0.5F) : 0;
        uvSets_.push_back("TEXCOORD_" + (uvSet.is_null() ? "0" : uvSet.dump()));

        material = {{"name", name}};
        if (!factor.is_null()) material["pbrMetallicRoughness"]["baseColorFactor"] = factor;
    }

    /// Keeps the positions, the skin's weights and the one set of UVs that the material uses.
    void rewritePrimitive(GltfJson& primitive) {
        GltfJson& attributes = primitive.at("attributes");
        if (attributes.contains("COLOR_0")) source_.ignored.insert("COLOR_0");
        // Assimp decodes these into floats itself.
        if (!member(primitive, {"extensions", draco}).is_null()) return;
        const std::string uvSet =
            primitive.contains("material") ? uvSets_.at(primitive["material"]) : "TEXCOORD_0";
        GltfJson kept = GltfJson::object();
        for (const auto& [name, accessor] : attributes.items()) {
            if (name == "POSITION" || name == uvSet || name.starts_with("WEIGHTS_")) {
                buffers_.makeFloats(accessor);
            } else if (!name.starts_with("JOINTS_")) {
                continue;
            }
            kept[name == uvSet ? "TEXCOORD_0" : name] = accessor;
        }
        attributes = std::move(kept);
        if (!primitive.contains("targets")) return;
        for (GltfJson& target : primitive["targets"]) {
            for (const char* unused : {"NORMAL", "TANGENT"}) target.erase(unused);
            if (target.contains("POSITION")) buffers_.makeFloats(target["POSITION"]);
        }
    }

    /// Assimp reads only a mesh's own morph weights.
    void rewriteNode(GltfJson& node) {
        if (!node.contains("weights") || !node.contains("mesh")) return;
        GltfJson& meshes = gltf_.at("meshes");
        GltfJson mesh = meshes.at(node["mesh"].get<std::size_t>());
        mesh["weights"] = node["weights"];
        node["mesh"] = meshes.size();
        meshes.push_back(std::move(mesh));
    }

    std::size_t identities(std::size_t count) {
        constexpr std::size_t matrixSize = 16, diagonalStep = 5;
        std::vector<float> numbers(count * matrixSize);
        for (std::size_t k = 0; k < numbers.size(); ++k)
            numbers[k] = k % matrixSize % diagonalStep == 0 ? 1 : 0;
        gltf_["accessors"].push_back(buffers_.addFloats(numbers, "MAT4", count));
        return gltf_["accessors"].size() - 1;
    }

    void rewriteAnimation(unsigned number) {
        const GltfJson& animation = gltf_["animations"].at(number);
        for (const GltfJson& channel : animation.at("channels")) {
            const GltfJson& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
            const GltfJson& target = channel.at("target");
            if (!target.contains("node")) continue;
            buffers_.makeFloats(sampler.at("output"));
            const std::string kind = sampler.value("interpolation", "LINEAR");
            if (kind == "LINEAR") continue;
            const auto node = target["node"].get<std::size_t>();
            std::string name = gltf_.at("nodes").at(node).value("name", "");
            if (name.empty()) name = "nodes[" + std::to_string(node) + ']';
            using Interpolation = GltfSamplers::Interpolation;
            source_.samplers.notLinear[{number, name, target.value("path", "")}] =
                kind == "STEP" ? Interpolation::Step : Interpolation::CubicSpline;
        }
    }

    GltfJson& gltf_;
    GltfBuffers& buffers_;
    GltfSource& source_;
    GltfJson empty_ = GltfJson::array();
    std::vector<std::string> uvSets_;  ///< By material.
};

}  // namespace

std::optional<GltfSource> prepareGltf(std::string_view content, const GltfBuffers::Reader& readBuffer) {
    constexpr std::size_t glbHeaderBytes = 12;
    std::string_view text = content, binary;
    if (content.starts_with("glTF") && content.size() >= glbHeaderBytes) {
        content.remove_prefix(glbHeaderBytes);
        text = takeChunk(content);
        binary = takeChunk(content);
    }
    GltfJson gltf = GltfJson::parse(text, nullptr, false);
    const GltfJson& version = member(gltf, {"asset", "version"});
    if (!version.is_string() || !version.get<std::string>().starts_with('2')) return std::nullopt;

    GltfSource source;
    for (const std::string extension : member(gltf, {"extensionsRequired"})) {
        // Without these textures the shape is still right.
        if (!isHonoured(extension) && extension != "KHR_texture_basisu")
            return GltfSource{.unsupported = extension};
    }
    for (const std::string extension : member(gltf, {"extensionsUsed"})) {
        if (!isHonoured(extension)) source.ignored.insert(extension);
    }
    if (!gltf.contains("buffers")) gltf["buffers"] = GltfJson::array();
    GltfBuffers buffers(gltf, std::string(binary), readBuffer);
    GltfRewriter(gltf, buffers, source).run();
    std::size_t number = 0;
    for (std::string& buffer : buffers.take())
        source.files[GltfBuffers::fileName(number++)] = std::move(buffer);
    source.files[GltfSource::mainFile] = gltf.dump();
    return source;
}

}  // namespace kinetake
