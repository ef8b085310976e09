#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/animation/rig.h"
#include "model/geometry/mesh_report.h"
#include "model/io/files/json.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"

namespace kinetake::cli {
namespace {

/// Children too. `last` gives each object's diagnostics, if there is a take.
Json describeObjects(const Scene& scene, const Frame* last) {
    std::map<const Object*, const Object*> parents;
    Json list = Json::array();
    for (const Object* object : scene.objects()) {
        for (const Object& child : object->children) parents[&child] = object;
        Json entry{{"name", object->name}, {"type", object->type->name}};
        if (parents.contains(object)) entry["parent"] = parents[object]->name;
        if (const ObjectFrame* part = last ? last->find(object->id) : nullptr) {
            for (const Diagnostic& diagnostic : part->diagnostics)
                entry["diagnostics"][diagnostic.name] = diagnostic.value;
        }
        list.push_back(std::move(entry));
    }
    return list;
}

Result<Json> describeTakeFile(const std::string& path) {
    KT_ASSIGN(const TakeFile take, readTakeFile(path));
    const TakeHeader header = take.reader->header();
    KT_ASSIGN(const Frame last, header.frames > 0 ? take.reader->diagnostics(header.frames - 1) : Frame{});
    return Json{{"kind", "take"},
                {"frames", header.frames},
                {"fps", header.fps},
                {"complete", header.complete},
                {"duration", take.scene->settings().duration},
                {"build", header.build},
                {"objects", describeObjects(*take.scene, &last)}};
}

Result<Json> describeSceneFile(const std::string& path) {
    KT_ASSIGN(const Scene scene, readSceneFile(path));
    const SceneSettings settings = scene.settings();
    return Json{{"kind", "scene"},
                {"frames", settings.lastFrame() + 1},
                {"fps", settings.fps},
                {"duration", settings.duration},
                {"objects", describeObjects(scene, nullptr)}};
}

Json describeParts(const MeshFile& file) {
    Json list = Json::array();
    std::vector<const MeshPart*> lastUser(file.mesh.vertices.size());
    for (const MeshPart& part : file.parts) {
        std::size_t vertices = 0;
        for (const std::uint32_t triangle : part.triangles) {
            for (const VertexIndex vertex : file.mesh.triangles[triangle])
                vertices += std::exchange(lastUser[vertex], &part) != &part;
        }
        list.push_back({{"name", part.name}, {"vertices", vertices}, {"triangles", part.triangles.size()}});
    }
    return list;
}

Result<Json> describeMeshFile(const std::string& path) {
    MeshNotes notes;
    KT_ASSIGN(const MeshFile file, readMeshFile(path, &notes));
    for (const Message& warning : notes.warnings) printWarning(warning);
    KT_ASSIGN(const Mesh mesh, selectParts(file, {}));
    const MeshReport report = reportOn(mesh);

    Json materials = Json::array(), defects = Json::array();
    for (const Material& material : mesh.materials) {
        materials.push_back({{"name", material.name}, {"textured", !material.texture.empty()}});
    }
    for (const MeshFinding& finding : report.findings) {
        defects.push_back(
            {{"name", finding.name()}, {"count", finding.count}, {"first_at", toJson(finding.place)}});
    }
    Json animations = Json::array();
    for (std::size_t k = 0; file.rig && k < file.rig->clips.size(); ++k)
        animations.push_back({{"name", file.rig->clips[k].name}, {"seconds", file.rig->clips[k].seconds}});
    constexpr std::array unitNames{"m", "cm", "mm", "in"};
    return Json{{"kind", "mesh"},
                {"parts", describeParts(file)},
                {"size", toJson(report.bounds.size())},
                {"likely_units", unitNames.at(static_cast<std::size_t>(guessUnits(report.bounds)))},
                {"has_uvs", !mesh.cornerUvs.empty()},
                {"materials", std::move(materials)},
                {"suggested_weld", report.suggestedWeld},
                {"oddities", std::move(defects)},
                {"animations", std::move(animations)},
                {"bones", file.rig ? file.rig->boneNames() : Names()}};
}

/// Numbers are rounded, and names stay quoted so that none can steer the terminal.
std::string readableValue(const Json& value) {
    if (value.is_number_float() && value.get<double>() != std::floor(value.get<double>())) {
        return Message("%1"_tr, value.get<double>()).english();
    }
    if (!value.is_structured()) return compactJson(value);
    std::string text;
    for (auto item = value.begin(); item != value.end(); ++item) {
        const bool labelled = value.is_object() && item.key() != "name";
        text += (text.empty() ? "" : ", ") + (labelled ? item.key() + ' ' : "") + readableValue(*item);
    }
    if (value.is_object()) return text;
    return value.empty() ? "none" : '(' + text + ')';
}

void printReadably(const Json& description) {
    for (const auto& [name, value] : description.get_ref<const Json::object_t&>()) {
        const bool entries = value.is_array() && !value.empty() && value.front().is_object();
        printLine(name + ':' + (entries ? "" : ' ' + readableValue(value)));
        for (std::size_t k = 0; entries && k < value.size(); ++k) printLine("  " + readableValue(value[k]));
    }
}

class InspectCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("FILE", "", path_, "A scene, example:ID, a take or a mesh");
        options.flag("--json", json_, "Print JSON");
    }

    Status run() override {
        const auto describe = isTakePath(path_)   ? describeTakeFile
                              : isMeshPath(path_) ? describeMeshFile
                                                  : describeSceneFile;
        KT_ASSIGN(const Json description, describe(path_));
        if (json_) {
            printLine(compactJson(description));
        } else {
            printReadably(description);
        }
        return {};
    }

private:
    std::string path_;
    bool json_ = false;
};

const Registration<InspectCommand> inspectRegistration("inspect", "Say what a scene, take or mesh holds.");

}  // namespace
}  // namespace kinetake::cli
