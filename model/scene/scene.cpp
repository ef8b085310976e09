#include "model/scene/scene.h"

#include "model/core/spelling.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeScene() {
    using S = SceneSettings;
    TypeBuilder<S> type("scene", "Scene"_tr, "What holds for every object."_tr);
    type.section("Timeline"_tr);
    type.add(&S::duration, "duration", "Duration"_tr, "The length of the timeline."_tr)
        .unit("s")
        .range(0, 1e6)
        .soft(1, 60)
        .effect(Effect::Display);
    type.add(&S::fps, "fps", "Frame rate"_tr, "Frames recorded each second."_tr)
        .unit("fps")
        .range(0.1, 1000)
        .soft(24, 120);
    type.add(&S::seed, "seed", "Seed"_tr, "Another seed gives other random numbers."_tr)
        .range(0, 1e15)
        .soft(0, 100);
    type.display("markers", std::string(), "Markers"_tr, "Named times on the timeline, one key for each."_tr)
        .keyed()
        .hidden();
    type.display("loop_start", 0.0, "Loop start"_tr, "Where the range that the window plays begins."_tr)
        .unit("s")
        .range(0, 1e6)
        .hidden();
    type.display("loop_end", 0.0, "Loop end"_tr, "Where that range ends; 0 plays the whole timeline."_tr)
        .unit("s")
        .range(0, 1e6)
        .hidden();
    type.section("World"_tr);
    type.add(&S::gravity, "gravity", "Gravity"_tr, "The acceleration of a falling object."_tr)
        .unit("m/s²")
        .range(-1e4, 1e4)
        .soft(-20, 20);
    type.add(&S::airDensity, "air_density", "Air density"_tr, "0 is a vacuum, in which wind does nothing."_tr)
        .unit("kg/m³")
        .range(0, 2000)
        .soft(0, 5);
    type.section("View"_tr);
    type.display("camera", std::string(), "Camera"_tr,
                 "The camera that pictures are taken through; the first one if none is named."_tr)
        .reference("camera");
    type.display("ground", true, "Ground"_tr, "Draws a grid and a soft shadow. Nothing rests on them."_tr);
    type.display("grid_numbers", false, "Numbered grid"_tr,
                 "Writes the coordinates along the grid's axes."_tr);
    type.display("lighting", std::string("studio"), "Lighting"_tr,
                 "The lights on meshes, balls and smoke."_tr)
        .choices({{"studio", "Studio"_tr},
                  {"daylight", "Daylight"_tr},
                  {"overcast", "Overcast"_tr},
                  {"dramatic", "Dramatic"_tr},
                  {"night", "Night"_tr}});
    type.display("light_angle", 0.0, "Light angle"_tr, "Turns the main light about the vertical."_tr)
        .unit("°")
        .range(-1e6, 1e6)
        .soft(-180, 180)
        .keyed();
    type.display("background", Vec3{0.17, 0.18, 0.21}, "Background"_tr,
                 "A plain colour behind everything, in place of the studio's wall."_tr)
        .kind(Kind::Color)
        .range(0, 1)
        .keyed();
    type.display("view_orthographic", false, "Orthographic"_tr, "The viewport shows no perspective."_tr)
        .hidden();
    type.add(&S::viewEye, "view_eye", "Eye"_tr, "Where the viewport looks from."_tr)
        .unit("m")
        .effect(Effect::Display)
        .hidden();
    type.add(&S::viewTarget, "view_target", "Target"_tr, "What the viewport looks at."_tr)
        .unit("m")
        .effect(Effect::Display)
        .hidden();
    type.display(
            "plot_y", Names(), "Plotted curves"_tr,
            "Each is OBJECT.QUANTITY, or OBJECT.QUANTITY[ELEMENT], which for a vector may end in .x, .y, .z or .magnitude."_tr)
        .hidden();
    type.display("plot_x", Names(), "Plotted against"_tr,
                 "One such name for each curve; without them, time."_tr)
        .hidden();
    type.display("plot_log", false, "Logarithmic plot"_tr,
                 "The plot shows magnitudes on a logarithmic axis."_tr)
        .hidden();
    return type.build();
}

template <class O>
void collectDescendants(O& parent, std::vector<O*>& found) {
    for (O& child : parent.children) {
        found.push_back(&child);
        collectDescendants(child, found);
    }
}

template <class O, class Predicate>
O* findFirst(O& object, const Predicate& matches) {
    if (matches(object)) return &object;
    for (O& child : object.children) {
        if (O* found = findFirst(child, matches)) return found;
    }
    return nullptr;
}

}  // namespace

const ObjectType& sceneType() {
    static const ObjectType type = describeScene();
    return type;
}

std::vector<const Object*> Scene::objects() const {
    std::vector<const Object*> found;
    collectDescendants(root, found);
    return found;
}

std::vector<Object*> Scene::objects() {
    std::vector<Object*> found;
    collectDescendants(root, found);
    return found;
}

std::vector<const Object*> Scene::objectsOfType(const ObjectType& type) const {
    std::vector<const Object*> found = objects();
    std::erase_if(found, [&](const Object* object) { return object->type != &type; });
    return found;
}

const Object* Scene::find(ObjectId id) const {
    return findFirst(root, [&](const Object& object) { return object.id == id; });
}

Object* Scene::find(ObjectId id) {
    return findFirst(root, [&](const Object& object) { return object.id == id; });
}

const Object* Scene::findByName(std::string_view name) const {
    return findFirst(root, [&](const Object& object) { return object.id != sceneId && object.name == name; });
}

Result<const Object*> Scene::require(std::string_view name) const {
    if (const Object* found = findByName(name)) return found;
    Names names;
    for (const Object* object : objects()) names.push_back(object->name);
    if (names.empty()) return badInput("there is no object \"%1\""_tr, name);
    return badInput("there is no object \"%1\"; the nearest is \"%2\""_tr, name,
                    nearestSpelling(name, names));
}

const Object* Scene::parentOf(ObjectId id) const {
    return findFirst(root, [&](const Object& object) {
        return std::ranges::find(object.children, id, &Object::id) != object.children.end();
    });
}

}  // namespace kinetake
