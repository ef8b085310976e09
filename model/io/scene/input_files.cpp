#include "model/io/scene/input_files.h"

#include <filesystem>

#include "model/core/file_names.h"
#include "model/io/files/files.h"
#include "model/io/files/sequence.h"

namespace kinetake {
namespace {

Error overwritesInput(const std::string& path) {
    return badInput("the project reads this file, so it must not be replaced; choose another name"_tr)
        .in(path);
}

bool holdsImageLike(const PackedFiles& files, const std::string& path, std::uintmax_t size) {
    const auto isSame = [&](const Bytes& image) {
        if (image.empty() || image.size() != size) return false;
        const Result<std::string> content = readFileBytes(path, image.size());
        return content && Bytes(content->begin(), content->end()) == image;
    };
    return std::ranges::any_of(files.byKey, [&](const auto& entry) {
        const PackedFiles::Content& content = entry.second.content;
        if (const auto* image = std::get_if<std::shared_ptr<const Image>>(&content))
            return isSame((*image)->file);
        const auto* mesh = std::get_if<std::shared_ptr<const MeshFile>>(&content);
        return mesh && std::ranges::any_of((*mesh)->mesh.materials, isSame, &Material::texture);
    });
}

}  // namespace

std::set<std::string> filesBehind(const std::string& path, Kind kind, FileAssets& assets) {
    if (isBuiltInPath(path) || path.starts_with(packedScheme)) return {};
    // Reading it is what finds its companions.
    static_cast<void>(assets.check(kind, path));
    const std::vector<std::string> companions = assets.companions(path);
    std::set<std::string> files(companions.begin(), companions.end());
    files.insert(path);
    std::erase_if(files, [](const std::string& file) {
        std::error_code problem;
        return !std::filesystem::is_regular_file(file, problem);
    });
    return files;
}

InputFiles::InputFiles(Scene scene, FileAssets& assets) {
    static_cast<void>(visitPaths(scene, [&](const Object&, const Descriptor& descriptor, std::string& path) {
        std::error_code problem;
        for (const std::string& file : filesBehind(path, descriptor.kind, assets))
            files_.insert(std::filesystem::canonical(file, problem));
        return Status();
    }));
}

Status InputFiles::checkOverwriting(const std::string& path) const {
    std::error_code problem;
    const std::string target = std::filesystem::canonical(path, problem);
    return !problem && files_.contains(target) ? Status(overwritesInput(path)) : Status();
}

Status checkOverwritingPacked(Scene keyed, const PackedFiles& files, const std::string& path) {
    std::error_code problem;
    const std::filesystem::path target = std::filesystem::canonical(path, problem);
    const std::uintmax_t size = std::filesystem::file_size(target, problem);
    if (problem) return {};
    if (holdsImageLike(files, path, size)) return overwritesInput(path);
    FileAssets assets;
    return visitPaths(keyed, [&](const Object&, const Descriptor& descriptor, std::string& key) -> Status {
        const std::string candidate = target.parent_path() / key.substr(key.find('/') + 1);
        const bool isFrame = descriptor.kind == Kind::CachePath &&
                             std::ranges::any_of(numbersOfSequence(candidate), [&](std::int64_t number) {
                                 return numberedPath(candidate, number, HashRun::OneOrMore) == target;
                             });
        if ((isFrame || candidate == target) && ScenePacker::isFile(key, descriptor.kind, candidate, assets))
            return overwritesInput(path);
        return {};
    });
}

}  // namespace kinetake
