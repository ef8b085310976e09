#include "app/library/access.h"
#include "model/catalog/catalog.h"
#include "model/catalog/insertion.h"
#include "model/io/files/json_document.h"
#include "model/io/scene/batch_run.h"
#include "model/io/scene/reference.h"
#include "model/io/scene/scene_file.h"
#include "model/scene/edits.h"
#include "model/scene/validation.h"

namespace kinetake::api {
namespace {

const Descriptor& propertyOf(const Object& object, const std::string& name) {
    const Result<const Descriptor*> found = object.type->require(name);
    if (!found) raise(object.name.empty() ? found.error() : found.error().in(object));
    return **found;
}

void assign(Object& object, const std::string& property, const std::string& value) {
    const Status status = setFromText(object, propertyOf(object, property), value);
    if (!status)
        raise(object.name.empty() ? status.error().in(property) : status.error().in(object, property));
}

}  // namespace

std::string version() {
    return KINETAKE_VERSION;
}

std::string schema() {
    return sceneSchema();
}

Scene::Scene() : state_(std::make_unique<State>()) {}

Scene::Scene(const std::string& path)
    : state_(std::make_unique<State>(State{valueOf(readSceneFile(path))})) {}

Scene::Scene(const Scene& other) : state_(std::make_unique<State>(*other.state_)) {}

Scene& Scene::operator=(const Scene& other) {
    if (this != &other) *state_ = *other.state_;
    return *this;
}

Scene::~Scene() = default;

std::vector<std::string> Scene::objects() const {
    std::vector<std::string> names;
    for (const Object* object : state_->scene.objects()) names.push_back(object->name);
    return names;
}

std::string Scene::typeOf(const std::string& object) const {
    return objectNamed(state_->scene, object).type->name;
}

std::string Scene::parentOf(const std::string& object) const {
    return state_->scene.parentOf(valueOf(state_->scene.require(object))->id)->name;
}

std::string Scene::add(const std::string& type, const std::string& name, const std::string& properties,
                       const std::string& parent) {
    kinetake::Scene& scene = state_->scene;
    if (scene.findByName(name)) raise(badInput("two objects are named \"%1\""_tr, name));
    Object object{.name = name.empty() ? type : name, .type = valueOf(findType(type))};
    const JsonDocument given = valueOf(JsonDocument::parse(properties));
    for (const auto& [property, value] : given.root.items()) assign(object, property, compactJson(value));
    if (parent.empty()) return scene.find(insertObjects(scene, {std::move(object)}, sceneId).front())->name;
    const Object& home = objectNamed(scene, parent);
    if (const std::string& needed = object.type->parentType; !needed.empty() && needed != home.type->name)
        raise(badInput("an object of type %1 must be a child of one of type %2"_tr, type, needed).in(object));
    return addObject(scene, std::move(object), home.id).name;
}

void Scene::remove(const std::string& object) {
    removeObject(state_->scene, valueOf(state_->scene.require(object))->id);
}

void Scene::rename(const std::string& object, const std::string& name) {
    require(renameObject(state_->scene, valueOf(state_->scene.require(object))->id, name));
}

std::string Scene::get(const std::string& object, const std::string& property) const {
    const Object& found = objectNamed(state_->scene, object);
    const Descriptor& descriptor = propertyOf(found, property);
    const bool hasNone =
        !found.isSet(property) && (descriptor.optional || descriptor.fallback.constant == Value(infinity));
    return hasNone ? "null" : propertyToText(descriptor, found.get(property));
}

void Scene::set(const std::string& object, const std::string& property, const std::string& value) {
    assign(*state_->scene.find(objectNamed(state_->scene, object).id), property, value);
}

void Scene::save(const std::string& path) const {
    require(validate(state_->scene));
    require(writeSceneFile(state_->scene, path));
}

std::vector<std::string> Scene::run(const std::string& takePath, bool resume,
                                    const Progress& progress) const {
    std::vector<std::string> warnings;
    valueOf(runIntoTake(
        state_->scene,
        {.takePath = takePath,
         .resume = resume,
         .force = !resume,
         .progress = [&](FrameIndex done, FrameIndex last) { return !progress || progress(done, last); },
         .warn = [&](const Message& warning) { warnings.push_back(warning.english()); }}));
    return warnings;
}

}  // namespace kinetake::api
