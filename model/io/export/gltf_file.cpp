#include "model/io/export/gltf_file.h"

#include "model/geometry/aabb.h"
#include "model/io/export/looks.h"
#include "model/io/files/raster.h"

namespace kinetake {
namespace {

constexpr int gltfFloat = 5126, gltfUnsignedInt = 5125;
/// The file's header, and those of its two chunks.
constexpr std::size_t glbHeaderBytes = 12 + 8 + 8;

template <class T>
std::span<const std::byte> bytesOfValues(const T& values) {
    return std::as_bytes(std::span(values));
}

}  // namespace

GltfFile::GltfFile(AtomicFile& file, std::size_t room)
    : file_(file),
      room_((room + 3) / 4 * 4),
      description_{{"asset", {{"version", "2.0"}, {"generator", "Kinetake"}}}, {"scene", 0}} {
    description_["scenes"][0] = Json::object();
    file_.write(std::string(glbHeaderBytes + room_, ' '));
}

std::size_t GltfFile::add(const char* list, Json entry) {
    description_[list].push_back(std::move(entry));
    return description_[list].size() - 1;
}

std::size_t GltfFile::addView(std::span<const std::byte> bytes) {
    const std::size_t view = add("bufferViews",
                                 {{"buffer", 0}, {"byteOffset", bufferBytes_}, {"byteLength", bytes.size()}}),
                      padding = (4 - bytes.size() % 4) % 4;
    file_.writeValues(bytes);
    file_.write(std::string(padding, '\0'));
    bufferBytes_ += bytes.size() + padding;
    return view;
}

Json GltfFile::accessorOf(std::span<const float> numbers, const char* type, std::size_t components) {
    return {{"bufferView", addView(bytesOfValues(numbers))},
            {"componentType", gltfFloat},
            {"count", numbers.size() / components},
            {"type", type}};
}

std::size_t GltfFile::addVectors(std::span<const Vec3f> vectors, bool withBounds) {
    Json accessor =
        accessorOf({reinterpret_cast<const float*>(vectors.data()), 3 * vectors.size()}, "VEC3", 3);
    if (withBounds) {
        Aabb bounds;
        for (const Vec3f vector : vectors) bounds.extend(vector.as<double>());
        accessor["min"] = toJson(bounds.low());
        accessor["max"] = toJson(bounds.high());
    }
    return add("accessors", std::move(accessor));
}

std::size_t GltfFile::addIndices(std::span<const VertexIndex> indices) {
    return add("accessors", {{"bufferView", addView(bytesOfValues(indices))},
                             {"componentType", gltfUnsignedInt},
                             {"count", indices.size()},
                             {"type", "SCALAR"}});
}

Result<std::size_t> GltfFile::addMaterial(const Material& material, bool hasUvs) {
    const Vec3 color = linearFromSrgb(material.color);
    Json surface{{"baseColorFactor", {color.x, color.y, color.z, 1}},
                 {"metallicFactor", 0},
                 {"roughnessFactor", 0.85}};
    Json described{{"name", material.name}, {"doubleSided", true}};
    if (!material.texture.empty() && hasUvs) {
        KT_ASSIGN(const Bytes image, portableImage(material.texture));
        const std::size_t source = add("images", {{"mimeType", isJpeg(image) ? "image/jpeg" : "image/png"},
                                                  {"bufferView", addView(bytesOfValues(image))}});
        surface["baseColorTexture"]["index"] = add("textures", {{"source", source}});
        if (const Opacity opacity = opacityOf(image); opacity != Opacity::Opaque)
            described["alphaMode"] = opacity == Opacity::Cutout ? "MASK" : "BLEND";
    }
    described["pbrMetallicRoughness"] = std::move(surface);
    return add("materials", std::move(described));
}

void GltfFile::setTimes(std::span<const float> seconds) {
    Json accessor = accessorOf(seconds, "SCALAR", 1);
    accessor["min"][0] = seconds.front();
    accessor["max"][0] = seconds.back();
    times_ = add("accessors", std::move(accessor));
    timeCount_ = seconds.size();
}

void GltfFile::addChannel(std::size_t node, const char* path, std::size_t values) {
    animation_["samplers"].push_back({{"input", times_}, {"output", values}});
    animation_["channels"].push_back(
        {{"sampler", animation_["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}});
}

std::size_t GltfFile::addNode(Json node, std::span<const Transform> poses) {
    std::vector<Vec3f> places, scales;
    std::vector<float> turns;
    Eigen::Quaterniond last = Eigen::Quaterniond::Identity();
    for (const Transform& pose : poses) {
        const Vec3 scale{length(pose.axis(0)), length(pose.axis(1)), length(pose.axis(2))};
        const Transform rotation(
            {normalized(pose.axis(0)), normalized(pose.axis(1)), normalized(pose.axis(2))});
        const Eigen::Quaterniond turn =
            scale == Vec3{} ? last : Eigen::Quaterniond(Eigen::Matrix3d(rotation.linear())).normalized();
        // Of a rotation's two quaternions, the nearer one takes the short way.
        last.coeffs() = turn.coeffs() * (turn.dot(last) < 0 ? -1 : 1);
        for (const double part : last.coeffs()) turns.push_back(static_cast<float>(part));
        places.push_back(pose.origin().as<float>());
        scales.push_back(scale.as<float>());
    }
    if (!poses.empty())
        node.update({{"translation", toJson(places[0].as<double>())},
                     {"rotation", {turns[0], turns[1], turns[2], turns[3]}},
                     {"scale", toJson(scales[0].as<double>())}});
    const std::size_t number = add("nodes", std::move(node));
    description_["scenes"][0]["nodes"].push_back(number);
    if (std::ranges::count(poses, poses.empty() ? Transform() : poses.front()) == std::ssize(poses))
        return number;
    addChannel(number, "translation", addVectors(places));
    addChannel(number, "rotation", add("accessors", accessorOf(turns, "VEC4", 4)));
    addChannel(number, "scale", addVectors(scales));
    return number;
}

/// Unity skips a sparse accessor here, so only a square too large for any engine is one.
std::size_t GltfFile::addWeights() {
    const std::size_t count = timeCount_;
    std::vector<std::uint32_t> diagonal(count);
    for (std::size_t k = 0; k < count; ++k) diagonal[k] = k * count + k;
    if (count <= mostDenseFrames) {
        std::vector<float> square(count * count);
        for (const std::uint32_t place : diagonal) square[place] = 1;
        return add("accessors", accessorOf(square, "SCALAR", 1));
    }
    const Json sparse{
        {"count", count},
        {"indices", {{"bufferView", addView(bytesOfValues(diagonal))}, {"componentType", gltfUnsignedInt}}},
        {"values", {{"bufferView", addView(bytesOfValues(std::vector<float>(count, 1)))}}}};
    return add(
        "accessors",
        {{"componentType", gltfFloat}, {"count", count * count}, {"type", "SCALAR"}, {"sparse", sparse}});
}

void GltfFile::playMorphTargets(std::size_t node) {
    if (!weights_) weights_ = addWeights();
    addChannel(node, "weights", *weights_);
}

Status GltfFile::finish(const std::string& animationName) {
    if (!animation_.is_null()) {
        animation_["name"] = animationName;
        add("animations", std::move(animation_));
    }
    add("buffers", {{"byteLength", bufferBytes_}});
    const std::string text = compactJson(std::move(description_));
    if (text.size() > room_) return failure("the glTF description outgrew the room left for it"_tr);
    const auto word = [](std::uint64_t number) {
        const auto narrow = static_cast<std::uint32_t>(number);
        return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
    };
    file_.overwrite(0, "glTF" + word(2) + word(file_.size()) + word(room_) + "JSON" + text);
    file_.overwrite(glbHeaderBytes + room_ - 8, word(bufferBytes_) + "BIN" + '\0');
    return {};
}

}  // namespace kinetake
