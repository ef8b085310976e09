#include "model/sim/world_module.h"

#include "model/sim/camera_type.h"
#include "model/sim/collider.h"
#include "model/sim/control.h"
#include "model/sim/hold.h"
#include "model/sim/instruments.h"
#include "model/sim/liquid.h"

namespace kinetake {
namespace {

double estimateWorldMemory(const Object& object, const MemoryQuery& query) {
    return object.type == &colliderType() ? bytesPerRigidTriangle * query.trianglesOf(object) : 0;
}

void startHoldAtItsTarget(Scene& scene, ObjectId added) {
    Object& hold = *scene.find(added);
    if (hold.type == &holdType())
        hold.setValue("path", scene.findByName(hold.value<std::string>("target"))->positionAt(0));
}

std::vector<Preset> worldPresets() {
    using Text = std::string;
    const ObjectType& collider = colliderType();
    return {
        Preset::named(collider, "floor", "Floor"_tr,
                      {{"shape", Text("plane")}, {"color", Vec3{0.36, 0.38, 0.43}}}),
        Preset::named(collider, "ramp", "Ramp"_tr,
                      {{"shape", Text("box")},
                       {"size", Vec3{2, 0.05, 0.8}},
                       {"position", Vec3{0, 0.45, 0}},
                       {"rotation", Vec3{0, 0, -25}}}),
        Preset::named(collider, "sphere", "Sphere"_tr,
                      {{"shape", Text("sphere")}, {"radius", 0.4}, {"position", Vec3{0, 0.4, 0}}}),
        Preset::named(collider, "box", "Box"_tr,
                      {{"shape", Text("box")}, {"size", Vec3{0.6, 0.6, 0.6}}, {"position", Vec3{0, 0.3, 0}}}),
        Preset::named(collider, "pole", "Pole"_tr,
                      {{"mesh", Text("example:meshes/flag.obj")}, {"part", Names{"pole"}}}),
        // Still air would seem to do nothing, and a steady wind leaves a flat sheet flat.
        Preset::plain(windType(), {{"velocity", Vec3{4, 0, 0}}, {"turbulence", 0.3}}),
    };
}

}  // namespace

Module worldModule() {
    return {.label = "World"_tr,
            .types = {&colliderType(), &mannequinType(), &windType(), &liquidType(), &repellerType(),
                      &holdType(), &controlType(), &cameraType()},
            .estimateMemory = estimateWorldMemory,
            .presets = worldPresets(),
            .adaptAdded = startHoldAtItsTarget};
}

Module instrumentsModule() {
    return {
        .label = "Instruments"_tr,
        .types = {&rulerType(), &protractorType(), &noteType()},
        .quantities = {{"length", "Distance"_tr, "m"}, {"angle", "Angle"_tr, "°"}},
        .presets = {Preset::plain(noteType(), {{"text", std::string("…")}, {"position", Vec3{0, 1, 0}}})}};
}

}  // namespace kinetake
