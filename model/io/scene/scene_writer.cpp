#include <filesystem>
#include <set>

#include "model/io/files/files.h"
#include "model/io/files/json_document.h"
#include "model/io/files/limits.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/property_json.h"
#include "model/io/scene/scene_file.h"
#include "model/platform/atomic_file.h"
#include "model/scene/arrangement.h"

namespace kinetake {
namespace {

std::string pathFrom(const std::string& folder, const std::string& path) {
    if (folder.empty() || !path.starts_with('/')) return path;
    const std::filesystem::path file(path);
    std::string relative = file.lexically_relative(folder);
    // The file may be inside the folder after all, and named through a link.
    if (relative.starts_with("../")) relative = (folderOf(path) / file.filename()).lexically_relative(folder);
    if (isBuiltInPath(relative)) return "./" + relative;
    return relative.empty() ? path : relative;
}

class ScenePrinter {
public:
    ScenePrinter(std::string folder, bool keepIds) : folder_(std::move(folder)), keepIds_(keepIds) {}

    std::string print(const Object& root) {
        Json json{{"format", sceneFormat}};
        addProperties(json, root);
        json["objects"] = children(root);
        return prettyJson(json);
    }

private:
    /// Files come first, since they say most about an object; the rest are in the descriptors' order.
    void addProperties(Json& json, const Object& object) const {
        for (const bool files : {true, false}) {
            for (const Descriptor& descriptor : object.type->properties) {
                const bool aboutFile = descriptor.namesFile() || descriptor.name == "part";
                if (aboutFile != files || !object.isSet(descriptor.name)) continue;
                const Property& property = object.get(descriptor.name);
                json[descriptor.name] =
                    descriptor.namesFile() ? Json(pathFrom(folder_, std::get<std::string>(property.constant)))
                                           : propertyToJson(descriptor, property);
            }
        }
    }

    Json children(const Object& parent) {
        Json list = Json::array();
        for (const Object& object : parent.children) {
            Json json{{"name", object.name}, {"type", object.type->name}};
            if (keepIds_ && object.id != previousId_ + 1) json["id"] = object.id;
            previousId_ = object.id;
            addProperties(json, object);
            if (!object.children.empty()) json["children"] = children(object);
            list.push_back(std::move(json));
        }
        return list;
    }

    std::string folder_;
    bool keepIds_;
    ObjectId previousId_ = sceneId;
};

/// Calls `visit` with each built-in path of the scene, which it may change.
template <class Visit>
void forEachBuiltInPath(Scene& scene, const Visit& visit) {
    for (Object* object : scene.objects()) {
        for (auto& [name, property] : object->properties) {
            if (!object->type->find(name)->namesFile()) continue;
            if (auto& path = std::get<std::string>(property.constant); isBuiltInPath(path)) visit(path);
        }
    }
}

/// The content of the built-in files that the scene needs, by their paths without the scheme.
std::map<std::string, std::string> builtInFilesOf(Scene& scene) {
    std::set<std::string> paths;
    forEachBuiltInPath(scene, [&](const std::string& path) {
        if (MeshNotes notes; paths.insert(path).second && isMeshPath(path) && readMeshFile(path, &notes)) {
            paths.insert(notes.companions.begin(), notes.companions.end());
        }
    });
    std::map<std::string, std::string> files;
    for (const std::string& path : paths) {
        if (auto content = readFileBytes(path, limits::meshFileBytes))
            files[path.substr(builtInScheme.size())] = *content;
    }
    return files;
}

/// A later version may change an example's files, so a project takes its own copies.
Status copyBuiltInFiles(Scene& scene, const std::string& project) {
    const std::map<std::string, std::string> files = builtInFilesOf(scene);
    const std::string stem = folderOf(project) + '/' + stemOf(project) + "_files";
    std::string folder = stem + '/';
    std::error_code code;
    const auto wouldOverwrite = [&](const auto& file) {
        if (!std::filesystem::exists(folder + file.first, code)) return false;
        const Result<std::string> present = readFileBytes(folder + file.first, limits::meshFileBytes);
        return !present || *present != file.second;
    };
    for (int number = 2; std::ranges::any_of(files, wouldOverwrite); ++number)
        folder = stem + std::to_string(number) + '/';

    for (const auto& [name, content] : files) {
        const std::filesystem::path copy = folder + name;
        if (std::filesystem::exists(copy, code)) continue;
        KT_TRY(makeFolderWithin(folderOf(project), copy.parent_path()));
        KT_TRY(writeFileAtomically(copy, content));
    }
    forEachBuiltInPath(scene, [&](std::string& path) {
        if (const std::string name = path.substr(builtInScheme.size()); files.contains(name))
            path = folder + name;
    });
    return {};
}

}  // namespace

std::string sceneToText(const Scene& scene, const std::string& folder) {
    return ScenePrinter(folder, true).print(scene.root);
}

Status writeSceneFile(const Scene& scene, const std::string& path) {
    KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
    Scene saved = scene;
    KT_TRY(copyBuiltInFiles(saved, path));
    const std::string text = sceneToText(saved, folderOf(path));
    // A scene past the reader's limits must not replace one that still opens.
    if (text.size() > limits::sceneFileBytes) {
        return badInput("it is larger than the limit of %1 MiB"_tr, limits::sceneFileBytes / limits::mebibyte)
            .in(path);
    }
    if (const Status readable = checkJson(text); !readable) return readable.error().in(path);
    file.write(text);
    return file.commit();
}

std::string objectsToText(const Scene& scene, std::span<const ObjectId> objects) {
    Scene clipping;
    for (const ObjectId id : outermostObjects(scene, objects))
        clipping.root.children.push_back(*scene.find(id));
    return ScenePrinter("", false).print(clipping.root);
}

std::string propertyToText(const Descriptor& descriptor, const Property& property) {
    return compactJson(propertyToJson(descriptor, property));
}

}  // namespace kinetake
