#include "model/solvers/rigid/rigid_module.h"

#include "model/solvers/rigid/rigid_solver.h"
#include "model/solvers/rigid/rigid_types.h"

namespace kinetake {
namespace {

double estimateRigidMemory(const Object& object, const MemoryQuery& query) {
    constexpr double trianglesOfAPrimitive = 1300;
    return object.type == &rigidBodyType()
               ? bytesPerRigidTriangle * (trianglesOfAPrimitive + query.trianglesOf(object))
               : 0;
}

/// A new body would otherwise lie inside the last one, and a new joint or spring hang from the origin.
void adaptRigidObject(Scene& scene, ObjectId added) {
    Object& object = *scene.find(added);
    if (object.type != &rigidBodyType()) {
        object.setValue("position",
                        scene.findByName(object.value<std::string>("a"))->positionAt(0) + Vec3{0, 1, 0});
        return;
    }
    const auto isNear = [&](const Object* other) {
        return other != &object && length(other->positionAt(0) - object.positionAt(0)) < 0.3;
    };
    while (std::ranges::any_of(scene.objectsOfType(rigidBodyType()), isNear))
        object.setValue("position", object.positionAt(0) + Vec3{0.5, 0, 0});
}

std::vector<Preset> rigidPresets() {
    using Text = std::string;
    const ObjectType& body = rigidBodyType();
    constexpr Vec3 aboveTheFloor{0, 1, 0};
    return {
        Preset::named(body, "block", "Rigid box"_tr, {{"position", aboveTheFloor}, {"restitution", 0.2}}),
        Preset::named(body, "bob", "Rigid sphere"_tr,
                      {{"shape", Text("sphere")},
                       {"position", aboveTheFloor},
                       {"restitution", 0.6},
                       {"color", Vec3{0.35, 0.68, 0.95}}}),
        Preset::named(body, "roller", "Rigid cylinder"_tr,
                      {{"shape", Text("cylinder")},
                       {"position", aboveTheFloor},
                       {"rotation", Vec3{90, 0, 0}},
                       {"restitution", 0.2},
                       {"color", Vec3{0.45, 0.8, 0.5}}}),
        Preset::plain(body, {{"shape", Text("mesh")}, {"position", aboveTheFloor}}),
    };
}

}  // namespace

Module rigidModule() {
    return {.label = "Mechanics"_tr,
            .types = {&rigidBodyType(), &jointType(), &springType()},
            .quantities = {{"position", "Position"_tr, "m"},
                           {"velocity", "Velocity"_tr, "m/s"},
                           {"mass", "Mass"_tr, "kg"},
                           {"radius", "Radius"_tr, "m"},
                           {"force", "Force"_tr, "N"},
                           {"qw", "Rotation quaternion W"_tr, ""},
                           {"qx", "Rotation quaternion X"_tr, ""},
                           {"qy", "Rotation quaternion Y"_tr, ""},
                           {"qz", "Rotation quaternion Z"_tr, ""},
                           {"wx", "Angular velocity X"_tr, "°/s"},
                           {"wy", "Angular velocity Y"_tr, "°/s"},
                           {"wz", "Angular velocity Z"_tr, "°/s"},
                           {"angular_velocity", "Angular velocity"_tr, "°/s"},
                           {"kinetic_energy", "Kinetic energy"_tr, "J"},
                           {"rotational_energy", "Rotational energy"_tr, "J"},
                           {"potential_energy", "Potential energy"_tr, "J"},
                           {"elastic_energy", "Elastic energy"_tr, "J"},
                           {"energy", "Energy"_tr, "J"},
                           {"momentum", "Momentum"_tr, "kg·m/s"},
                           {"axis", "Axis"_tr, ""},
                           {"angle", "Angle"_tr, "°"},
                           {"travel", "Travel"_tr, "m"},
                           {"slack", "Slack"_tr, "m"},
                           {"length", "Length"_tr, "m"},
                           {"tension", "Force carried"_tr, "N"}},
            .makeSolvers = rigid::makeRigidSolver,
            .estimateMemory = estimateRigidMemory,
            .presets = rigidPresets(),
            .adaptAdded = adaptRigidObject,
            .movesColliders = true};
}

}  // namespace kinetake
