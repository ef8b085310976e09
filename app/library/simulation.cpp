#include "app/library/kinetake/simulation.h"

#include <stdexcept>

#include "model/engine/engine.h"
#include "model/io/file_assets.h"
#include "model/io/scene_file.h"

namespace kinetake::api {
namespace {

[[noreturn]] void raise(const Error& error) {
    throw std::runtime_error(error.message.english());
}

Result<Engine> startEngine(const std::string& path, const std::vector<std::string>& assignments) {
    KT_ASSIGN(Scene scene, readSceneFile(path));
    for (const std::string& assignment : assignments) KT_TRY(applyAssignment(scene, assignment));
    return Engine::create(std::make_shared<const Scene>(std::move(scene)), std::make_shared<FileAssets>());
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
    Frame frame = engine.publish();
    Status health;

    const ObjectFrame& part(const std::string& name) const {
        const Object* object = engine.scene()->findByName(name);
        const ObjectFrame* found = object ? frame.find(object->id) : nullptr;
        if (!found) raise(badInput("nothing is recorded for \"%1\""_tr, name));
        return *found;
    }
};

Simulation::Simulation(const std::string& scenePath, const std::vector<std::string>& assignments) {
    Result<Engine> engine = startEngine(scenePath, assignments);
    if (!engine) raise(engine.error());
    state_ = std::make_unique<State>(State{*std::move(engine)});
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

Array Simulation::attribute(const std::string& object, const std::string& name) const {
    const ObjectFrame& part = state_->part(object);
    if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry); mesh && name == "position")
        return vertexPositions(*mesh);
    const Attribute* attribute = part.attribute(name);
    if (!attribute) raise(badInput("nothing is recorded for \"%1\""_tr, name).in(object));
    Array array{{attribute->elementCount(), attribute->components}};
    std::visit([&](const auto& values) { array.values.assign(values.begin(), values.end()); },
               attribute->values);
    if (const auto* grid = std::get_if<GridGeometry>(&part.geometry); grid && name == "density") {
        array.shape.assign(grid->cells.begin(), grid->cells.end());
    }
    return array;
}

std::map<std::string, double> Simulation::diagnostics(const std::string& object) const {
    std::map<std::string, double> values;
    for (const Diagnostic& diagnostic : state_->part(object).diagnostics)
        values[diagnostic.name] = diagnostic.value;
    return values;
}

std::vector<std::string> Simulation::warnings() const {
    std::vector<std::string> lines;
    for (const Warning& warning : state_->engine.warnings()) lines.push_back(warning.message.english());
    return lines;
}

}  // namespace kinetake::api
