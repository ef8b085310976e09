#include <set>
#include "app/library/access.h"
#include "model/engine/engine.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/recording/packed_scene.h"

namespace kinetake::api {
namespace {

kinetake::Scene sceneWith(const std::string& path, const std::vector<std::string>& assignments) {
    kinetake::Scene scene = valueOf(readSceneFile(path));
    for (const std::string& assignment : assignments) require(applyAssignment(scene, assignment));
    return scene;
}

Result<Engine> startEngine(kinetake::Scene scene, std::vector<std::string>& fileWarnings) {
    const auto assets = std::make_shared<FileAssets>();
    KT_ASSIGN(Engine engine, Engine::create(std::make_shared<const kinetake::Scene>(scene), assets));
    std::set<std::string> seen;
    KT_TRY(visitPaths(scene, [&](const Object&, const Descriptor&, const std::string& file) {
        if (!seen.insert(file).second) return Status();
        for (const Message& warning : assets->warnings(file)) fileWarnings.push_back(warning.english());
        return Status();
    }));
    return engine;
}

}  // namespace

struct Simulation::State {
    /// `origin` is the file that errors name, or empty.
    static std::unique_ptr<State> start(const kinetake::Scene& scene, const std::string& origin) {
        std::vector<std::string> fileWarnings;
        Result<Engine> engine = startEngine(scene, fileWarnings);
        if (!engine) raise(origin.empty() ? engine.error() : engine.error().in(origin));
        return std::make_unique<State>(State{*std::move(engine), std::move(fileWarnings)});
    }

    FrameView view() const { return {*engine.scene(), frame}; }

    /// Before the first step there is no past, so anything may change.
    void goOnWith(const Scene& edited, const std::string& what) {
        require(health);
        if (engine.frame() == 0) {
            *this = std::move(*start(Access::modelOf(edited), {}));
        } else if (const Status updated =
                       engine.update(std::make_shared<const kinetake::Scene>(Access::modelOf(edited)));
                   !updated) {
            raise(kinetake::Error{Fault::BadInput, updated.error().message}.in(what));
        }
    }

    Engine engine;
    std::vector<std::string> fileWarnings;
    Frame frame = engine.publish();
    Status health;
};

Simulation::Simulation(const std::string& scenePath, const std::vector<std::string>& assignments)
    : state_(State::start(sceneWith(scenePath, assignments), scenePath)) {}

Simulation::Simulation(const Scene& scene) : state_(State::start(Access::modelOf(scene), {})) {}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step() {
    if (state_->health) state_->health = state_->engine.step();
    require(state_->health);
    state_->frame = state_->engine.publish();
}

void Simulation::set(const std::string& object, const std::string& property, const std::string& value) {
    Scene edited = scene();
    edited.set(object, property, value);
    const Object& before = objectNamed(*state_->engine.scene(), object);
    Object& after = *Access::modelOf(edited).find(before.id);
    if (frame() > 0 && after.type->find(property)->takesKeys && after.get(property).keys.empty()) {
        Property recorded = before.get(property);
        recordChange(recorded, time(), state_->engine.scene()->settings().timeOf(frame() + 1),
                     after.get(property).constant);
        after.set(property, std::move(recorded));
    }
    state_->goOnWith(edited, object.empty() ? property : object + '.' + property);
}

std::string Simulation::add(const std::string& type, const std::string& name, const std::string& properties,
                            const std::string& parent) {
    Scene edited = scene();
    std::string added = edited.add(type, name, properties, parent);
    Object& object = *Access::modelOf(edited).find(objectNamed(Access::modelOf(edited), added).id);
    if (object.type->timed && !object.isSet("start")) object.setValue("start", time());
    state_->goOnWith(edited, added);
    return added;
}

Scene Simulation::scene() const {
    return Access::sceneFrom(*state_->engine.scene());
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
    return state_->view().objects();
}

std::vector<std::string> Simulation::attributes(const std::string& object) const {
    return state_->view().attributes(object);
}

Array Simulation::attribute(const std::string& object, const std::string& name) const {
    return state_->view().attribute(object, name);
}

std::map<std::string, double> Simulation::diagnostics(const std::string& object) const {
    return state_->view().diagnostics(object);
}

std::vector<std::string> Simulation::warnings() const {
    std::vector<std::string> lines = state_->fileWarnings;
    for (const Warning& warning : state_->engine.warnings()) lines.push_back(warning.message.english());
    return lines;
}

}  // namespace kinetake::api
