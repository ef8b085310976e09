#include "app/cli/command.h"
#include "app/cli/console.h"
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
    Json::List list;
    for (const Object* object : scene.objects()) {
        for (const Object& child : object->children) parents[&child] = object;
        Json& entry = list.emplace_back().add("name", object->name).add("type", object->type->name);
        if (parents.contains(object)) entry.add("parent", parents[object]->name);
        if (const ObjectFrame* part = last ? last->find(object->id) : nullptr;
            part && !part->diagnostics.empty()) {
            Json diagnostics;
            for (const Diagnostic& diagnostic : part->diagnostics)
                diagnostics.add(diagnostic.name, diagnostic.value);
            entry.add("diagnostics", std::move(diagnostics));
        }
    }
    return list;
}

Result<Json> describeTakeFile(const std::string& path) {
    KT_ASSIGN(const TakeFile take, readTakeFile(path));
    const TakeHeader header = take.reader->header();
    KT_ASSIGN(const Frame last, header.frames > 0 ? take.reader->diagnostics(header.frames - 1) : Frame{});
    Json json;
    json.add("kind", "take")
        .add("frames", header.frames)
        .add("fps", header.fps)
        .add("complete", header.complete);
    json.add("duration", take.scene->settings().duration).add("build", header.build);
    return json.add("objects", describeObjects(*take.scene, &last));
}

Result<Json> describeSceneFile(const std::string& path) {
    KT_ASSIGN(const Scene scene, readSceneFile(path));
    const SceneSettings settings = scene.settings();
    Json json;
    json.add("kind", "scene").add("frames", settings.lastFrame() + 1).add("fps", settings.fps);
    return json.add("duration", settings.duration).add("objects", describeObjects(scene, nullptr));
}

Json describeParts(const MeshFile& file) {
    Json::List list;
    std::vector<const MeshPart*> lastUser(file.mesh.vertices.size());
    for (const MeshPart& part : file.parts) {
        std::size_t vertices = 0;
        for (const std::uint32_t triangle : part.triangles) {
            for (const VertexIndex vertex : file.mesh.triangles[triangle])
                vertices += std::exchange(lastUser[vertex], &part) != &part;
        }
        list.emplace_back()
            .add("name", part.name)
            .add("vertices", vertices)
            .add("triangles", part.triangles.size());
    }
    return list;
}

Result<Json> describeMeshFile(const std::string& path) {
    MeshNotes notes;
    KT_ASSIGN(const MeshFile file, readMeshFile(path, &notes));
    for (const Message& warning : notes.warnings) printWarning(warning);
    KT_ASSIGN(const Mesh mesh, selectParts(file, {}));
    const MeshReport report = reportOn(mesh);

    Json::List materials, oddities;
    for (const Material& material : mesh.materials) {
        materials.emplace_back().add("name", material.name).add("textured", !material.texture.empty());
    }
    for (const MeshFinding& finding : report.findings) {
        oddities.emplace_back()
            .add("name", finding.name())
            .add("count", finding.count)
            .add("first_at", finding.place);
    }
    constexpr std::array unitNames{"m", "cm", "mm", "in"};
    Json json;
    json.add("kind", "mesh").add("parts", describeParts(file)).add("size", report.bounds.size());
    json.add("likely_units", unitNames.at(static_cast<std::size_t>(guessUnits(report.bounds))));
    json.add("has_uvs", !mesh.cornerUvs.empty()).add("materials", std::move(materials));
    return json.add("suggested_weld", report.suggestedWeld).add("oddities", std::move(oddities));
}

/// Numbers are rounded, and names stay quoted so that none can steer the terminal.
std::string readableValue(const Json& value) {
    if (const auto* number = value.as<double>(); number && *number != std::floor(*number)) {
        return Message("%1"_tr, *number).english();
    }
    std::string text;
    if (const auto* items = value.as<Json::List>()) {
        for (const Json& item : *items) text += (text.empty() ? "" : ", ") + readableValue(item);
        return items->empty() ? "none" : '(' + text + ')';
    }
    const auto* members = value.as<Json::Members>();
    if (!members) return value.compact();
    for (const auto& [name, member] : *members) {
        text += (text.empty() ? "" : ", ") + (name == "name" ? "" : name + ' ') + readableValue(member);
    }
    return text;
}

void printReadably(const Json& description) {
    for (const auto& [name, value] : *description.as<Json::Members>()) {
        const auto* list = value.as<Json::List>();
        const bool entries = list && !list->empty() && list->front().as<Json::Members>();
        printLine(name + ':' + (entries ? "" : ' ' + readableValue(value)));
        for (std::size_t k = 0; entries && k < list->size(); ++k) printLine("  " + readableValue((*list)[k]));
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
            printLine(description.compact());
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
