#include "model/io/scene/collect.h"

#include <filesystem>

#include "model/core/file_names.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/scene/input_files.h"
#include "model/io/scene/unpack.h"
#include "model/platform/atomic_file.h"

namespace kinetake {
namespace {

namespace fs = std::filesystem;

/// Links are followed, since what they lead to would stay behind.
bool liesWithin(const std::string& file, const fs::path& folder) {
    std::error_code problem;
    const fs::path relative = fs::weakly_canonical(file, problem).lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

bool allLieWithin(const std::set<std::string>& files, const fs::path& folder) {
    return std::ranges::all_of(files, [&](const std::string& file) { return liesWithin(file, folder); });
}

/// The deepest folder that holds them all. Below it they keep their places, by which they name each other.
fs::path commonFolderOf(const std::set<std::string>& files) {
    fs::path folder = fs::path(*files.begin()).parent_path();
    for (const std::string& file : files) {
        while (folder.has_relative_path() && *fs::path(file).lexically_relative(folder).begin() == "..")
            folder = folder.parent_path();
    }
    return folder;
}

Result<std::string> readAnyInput(const std::string& path) {
    return readFileBytes(path, std::max(limits::meshFileBytes, limits::pointCacheBytes));
}

/// Returns the path of the copy.
Result<std::string> copyWithCompanions(const std::string& path, const std::set<std::string>& files,
                                       const std::string& projectPath, const std::atomic<bool>& stop) {
    const fs::path from = commonFolderOf(files);
    const std::string stem = folderOf(projectPath) + '/' + stemOf(projectPath) + "_files";
    fs::path to = stem;
    const auto copyOf = [&](const std::string& file) { return to / fs::path(file).lexically_relative(from); };
    std::error_code problem;
    const auto isInTheWay = [&](const std::string& file) {
        if (!fs::exists(fs::symlink_status(copyOf(file), problem))) return false;
        const Result<std::string> present = readAnyInput(copyOf(file)), own = readAnyInput(file);
        return fs::is_symlink(copyOf(file), problem) || !present || !own || *present != *own;
    };
    for (int number = 2; std::ranges::any_of(files, isInTheWay); ++number)
        to = stem + '/' + std::to_string(number);

    for (const std::string& file : files) {
        if (stop) return cancelled();
        if (fs::exists(copyOf(file), problem)) continue;
        KT_ASSIGN(const std::string content, readAnyInput(file));
        KT_TRY(makeFolderWithin(folderOf(projectPath), copyOf(file).parent_path()));
        KT_TRY(writeFileAtomically(copyOf(file), content));
    }
    return copyOf(path).string();
}

}  // namespace

std::set<std::string> pathsOutsideProject(Scene scene, FileAssets& assets, const std::string& projectPath) {
    std::set<std::string> outside;
    static_cast<void>(visitPaths(scene, [&](const Object&, const Descriptor& descriptor, std::string& path) {
        if (!allLieWithin(filesBehind(path, descriptor.kind, assets), folderOf(projectPath)))
            outside.insert(path);
        return Status();
    }));
    return outside;
}

Status collectFiles(Scene& scene, FileAssets& assets, const std::string& projectPath,
                    const std::atomic<bool>& stop) {
    const std::set<std::string> outside = pathsOutsideProject(scene, assets, projectPath);
    return visitPaths(scene,
                      [&](const Object& object, const Descriptor& descriptor, std::string& path) -> Status {
                          if (!outside.contains(path)) return {};
                          const std::string original = path;
                          KT_ASSIGN(path, copyWithCompanions(path, filesBehind(path, descriptor.kind, assets),
                                                             projectPath, stop));
                          if (allLieWithin(filesBehind(path, descriptor.kind, assets), folderOf(projectPath)))
                              return {};

                          // It names an image by an absolute path, which a copy still would, so it is written
                          // out as a take holds it.
                          auto alone = std::make_shared<Scene>();
                          alone->root.children.push_back(
                              {.type = object.type, .properties = {{descriptor.name, {original}}}});
                          KT_ASSIGN(const PackedScene packed, ScenePacker().pack(alone, assets));
                          Scene unpacked = *packed.keyed;
                          KT_TRY(unpackFiles(unpacked, *packed.files, projectPath));
                          path = unpacked.root.children.front().value<std::string>(descriptor.name);
                          return {};
                      });
}

}  // namespace kinetake
