#include "app/library/kinetake/simulation.h"

#include <set>
#include <stdexcept>

#include "model/engine/engine.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/recording/packed_scene.h"

namespace kinetake::api {
namespace {

[[noreturn]] void raise(const Error& error) {
    throw std::runtime_error(error.message.english());
}

Result<Engine> startEngine(const std::string& path, const std::vector<std::string>& assignments,
                           std::vector<std::string>& fileWarnings) {
    KT_ASSIGN(Scene scene, readSceneFile(path));
    for (const std::string& assignment : assignments) KT_TRY(applyAssignment(scene, assignment));
    const auto assets = std::make_shared<FileAssets>();
    Result<Engine> engine = Engine::create(std::make_shared<const Scene>(scene), assets);
    if (!engine) return engine.error().in(path);

    std::set<std::string> seen;
    KT_TRY(visitPaths(scene, [&](const Object&, const Descriptor&, const std::string& file) {
        if (!seen.insert(file).second) return Status();
        for (const Message& warning : assets->warnings(file)) fileWarnings.push_back(warning.english());
        return Status();
    }));
    return engine;
}

Array vertexPositions(const MeshGeometry& mesh) {
    Array array{{mesh.rest->vertices.size(), 3}};
    for (std::size_t v = 0; v < array.shape[0]; ++v) {
        const Vec3 position = mesh.worldVertex(v);
        array.values.insert(array.values.end(), {position.x, position.y, position.z});
    }
    return array;
}

}  // namespace

struct Simulation::State {
    Engine engine;
    std::vector<std::string> fileWarnings;
    Frame frame = engine.publish();
    Status health;

    /// Null for a timed object that has nothing to show now, such as an emitter before its start.
    const ObjectFrame* part(const std::string& name) const {
        const Result<const Object*> object = engine.scene()->require(name);
        if (!object) raise(object.error());
        const ObjectFrame* found = frame.find((*object)->id);
        if (!found && !(*object)->type->timed) raise(badInput("nothing is recorded for \"%1\""_tr, name));
        return found;
    }
};

Simulation::Simulation(const std::string& scenePath, const std::vector<std::string>& assignments) {
    std::vector<std::string> fileWarnings;
    Result<Engine> engine = startEngine(scenePath, assignments, fileWarnings);
    if (!engine) raise(engine.error());
    state_ = std::make_unique<State>(State{*std::move(engine), std::move(fileWarnings)});
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step() {
    if (state_->health) state_->health = state_->engine.step();
    if (!state_->health) raise(state_->health.error());
    state_->frame = state_->engine.publish();
}

std::int64_t Simulation::frame() const {
    return state_->frame.index;
}

std::int64_t Simulation::lastFrame() const {
    return state_->engine.scene()->settings().lastFrame();
}

double Simulation::time() const {
    return state_->frame.time;
}

std::vector<std::string> Simulation::objects() const {
    std::vector<std::string> names;
    for (const Object* object : state_->engine.scene()->objects()) {
        if (state_->frame.find(object->id)) names.push_back(object->name);
    }
    return names;
}

std::vector<std::string> Simulation::attributes(const std::string& object) const {
    const ObjectFrame* part = state_->part(object);
    if (!part) return {};
    std::vector<std::string> names;
    if (std::holds_alternative<MeshGeometry>(part->geometry)) names.emplace_back("position");
    if (std::holds_alternative<PointsGeometry>(part->geometry)) names.emplace_back("id");
    for (const Attribute& attribute : part->attributes) names.push_back(attribute.name);
    return names;
}

Array Simulation::attribute(const std::string& object, const std::string& name) const {
    const ObjectFrame* part = state_->part(object);
    if (!part) return {{0, 0}, {}};
    if (const auto* mesh = std::get_if<MeshGeometry>(&part->geometry); mesh && name == "position")
        return vertexPositions(*mesh);
    if (const auto* points = std::get_if<PointsGeometry>(&part->geometry); points && name == "id")
        return {{points->ids.size(), 1}, {points->ids.begin(), points->ids.end()}};
    const Attribute* attribute = part->attribute(name);
    if (!attribute) raise(badInput("nothing is recorded for \"%1\""_tr, name).in(object));
    Array array{{attribute->elementCount(), attribute->components}};
    std::visit([&](const auto& values) { array.values.assign(values.begin(), values.end()); },
               attribute->values);
    if (const auto* grid = std::get_if<GridGeometry>(&part->geometry); grid && name == "density") {
        array.shape.assign(grid->cells.begin(), grid->cells.end());
    }
    return array;
}

std::map<std::string, double> Simulation::diagnostics(const std::string& object) const {
    const ObjectFrame* part = state_->part(object);
    if (!part) return {};
    std::map<std::string, double> values;
    for (const Diagnostic& diagnostic : part->diagnostics) values[diagnostic.name] = diagnostic.value;
    return values;
}

std::vector<std::string> Simulation::warnings() const {
    std::vector<std::string> lines = state_->fileWarnings;
    for (const Warning& warning : state_->engine.warnings()) lines.push_back(warning.message.english());
    return lines;
}

}  // namespace kinetake::api
