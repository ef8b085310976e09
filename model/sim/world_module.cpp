#include "model/sim/world_module.h"

#include "model/sim/camera_type.h"
#include "model/sim/collider.h"
#include "model/sim/control.h"

namespace kinetake {
namespace {

double estimateWorldMemory(const Object& object, const MemoryQuery& query) {
    return object.type == &colliderType() ? bytesPerRigidTriangle * query.trianglesOf(object) : 0;
}

std::vector<Preset> worldPresets() {
    using Text = std::string;
    const ObjectType& collider = colliderType();
    return {
        Preset::named(collider, "floor", "Floor"_tr, {{"shape", Text("plane")}}),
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
            .types = {&colliderType(), &mannequinType(), &windType(), &repellerType(), &controlType(),
                      &cameraType()},
            .estimateMemory = estimateWorldMemory,
            .presets = worldPresets()};
}

}  // namespace kinetake
