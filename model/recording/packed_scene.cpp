#include "model/recording/packed_scene.h"

#include <set>

#include "model/recording/compression.h"
#include "model/recording/database.h"
#include "model/recording/frame_codec.h"
#include "model/recording/rig_codec.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

/// The name stays in the key, since a solver may name a body after its file.
std::string packedKey(std::int64_t id, const std::string& path) {
    std::string key(packedScheme);
    for (int shift = 60; shift >= 0; shift -= 4) key += "0123456789abcdef"[(id >> shift) & 15];
    return key + '/' + path.substr(path.find_last_of('/') + 1);
}

template <class T>
Result<std::shared_ptr<const T>> findPacked(const PackedFiles& files, const std::string& path) {
    const auto alias = files.keyOfPath.find(path);
    const auto found = files.byKey.find(alias == files.keyOfPath.end() ? path : alias->second);
    if (found != files.byKey.end()) {
        if (const auto* content = std::get_if<std::shared_ptr<const T>>(&found->second.content))
            return *content;
    }
    return badInput("the take does not hold this file"_tr).in(path);
}

Result<PackedFiles::Content> readContent(Assets& assets, Kind kind, const std::string& path) {
    if (kind == Kind::MeshPath) {
        KT_ASSIGN(auto mesh, assets.mesh(path));
        return mesh;
    }
    if (kind == Kind::CachePath) {
        KT_ASSIGN(auto cache, assets.pointCache(path));
        return cache;
    }
    if (kind == Kind::ImagePath) {
        KT_ASSIGN(auto image, assets.image(path));
        return image;
    }
    KT_ASSIGN(auto text, assets.text(path));
    return text;
}

std::set<std::string> pathsOfRigsInUse(const Scene& scene) {
    std::set<std::string> paths;
    for (const Object* object : scene.objects()) {
        const bool hasFile = object->type->has(Trait::Rigged) && object->type->has(Trait::MeshSource);
        if (hasFile && (object->isSet("animation") || object->isSet("ignored_bones")))
            paths.insert(object->value<std::string>("mesh"));
    }
    return paths;
}

}  // namespace

Bytes PackedFiles::File::encoded() const {
    if (const auto* mesh = std::get_if<0>(&content)) return encodeMeshFile(**mesh, withRig);
    if (const auto* cache = std::get_if<2>(&content)) return encodePointCache(**cache);
    if (const auto* image = std::get_if<3>(&content)) {
        ByteWriter out;
        out.write((*image)->width);
        out.write((*image)->height);
        out.write((*image)->file);
        return out.take();
    }
    const std::string& text = *std::get<1>(content);
    return {text.begin(), text.end()};
}

int PackedFiles::File::format() const {
    if (const auto* mesh = std::get_if<0>(&content)) return formatOf(**mesh, withRig);
    return content.index() >= 2 ? 2 : 1;
}

Result<PackedFiles::File> PackedFiles::File::decode(std::uint32_t kind, ByteSpan bytes) {
    if (kind == 2) {
        KT_ASSIGN(PointCache cache, decodePointCache(bytes));
        return File{checksum(bytes), std::make_shared<const PointCache>(std::move(cache))};
    }
    if (kind == 3) {
        ByteReader in(bytes);
        Image image;
        in.read(image.width);
        in.read(image.height);
        in.read(image.file);
        if (!in.status() || image.width == 0 || image.height == 0) return damagedTake();
        return File{checksum(bytes), std::make_shared<const Image>(std::move(image))};
    }
    if (kind != 0)
        return File{checksum(bytes), std::make_shared<const std::string>(bytes.begin(), bytes.end())};
    KT_ASSIGN(MeshFile mesh, decodeMeshFile(bytes));
    return File{checksum(bytes), std::make_shared<const MeshFile>(std::move(mesh))};
}

Result<std::shared_ptr<const MeshFile>> PackedFiles::mesh(const std::string& path) {
    return findPacked<MeshFile>(*this, path);
}

Result<std::shared_ptr<const std::string>> PackedFiles::text(const std::string& path) {
    return findPacked<std::string>(*this, path);
}

Result<std::shared_ptr<const PointCache>> PackedFiles::pointCache(const std::string& path) {
    return findPacked<PointCache>(*this, path);
}

Result<std::shared_ptr<const Image>> PackedFiles::image(const std::string& path) {
    return findPacked<Image>(*this, path);
}

Status PackedFiles::requireKey(const std::string& key) const {
    if (key.starts_with(packedScheme) && byKey.contains(key)) return {};
    return badInput("the take does not hold this file"_tr).in(key);
}

bool ScenePacker::isFile(const std::string& key, Kind kind, const std::string& path, Assets& assets) {
    const Result<PackedFiles::Content> content = readContent(assets, kind, path);
    if (!content) return false;
    const auto matches = [&](const PackedFiles::File& file) {
        return packedKey(checksum(file.encoded()), path) == key;
    };
    const PackedFiles::File whole{.content = *content};
    return matches(whole) || (whole.format() > 1 && matches({.content = *content, .withRig = false}));
}

Status visitPaths(Scene& scene, FunctionRef<Status(const Object&, const Descriptor&, std::string&)> visit) {
    for (Object* object : scene.objects()) {
        for (auto& [name, property] : object->properties) {
            const Descriptor& descriptor = *object->type->find(name);
            if (!descriptor.namesFile()) continue;
            auto* path = std::get_if<std::string>(&property.constant);
            if (path && !path->empty()) KT_TRY(visit(*object, descriptor, *path));
        }
    }
    return {};
}

Result<PackedScene> ScenePacker::pack(ScenePtr scene, Assets& assets) {
    std::map<std::pair<PackedFiles::Content, bool>, std::int64_t> ids;
    if (last_) {
        for (const auto& [key, file] : last_->byKey) ids[{file.content, file.withRig}] = file.id;
    }
    const std::set<std::string> rigged = pathsOfRigsInUse(*scene);
    auto files = std::make_shared<PackedFiles>();
    auto keyed = std::make_shared<Scene>(*scene);
    KT_TRY(visitPaths(
        *keyed, [&](const Object& object, const Descriptor& descriptor, std::string& path) -> Status {
            Result<PackedFiles::Content> content = readContent(assets, descriptor.kind, path);
            if (!content) return content.error().in(object, descriptor.name);
            PackedFiles::File file{.content = *std::move(content), .withRig = rigged.contains(path)};
            const auto [known, isNew] = ids.try_emplace({file.content, file.withRig});
            if (isNew) known->second = checksum(file.encoded());
            file.id = known->second;
            const std::string key = packedKey(file.id, path);
            files->byKey[key] = std::move(file);
            files->keyOfPath[path] = key;
            path = key;
            return {};
        }));
    if (!last_ || last_->byKey != files->byKey || last_->keyOfPath != files->keyOfPath)
        last_ = std::move(files);
    return PackedScene{std::move(scene), std::move(keyed), last_};
}

}  // namespace kinetake
