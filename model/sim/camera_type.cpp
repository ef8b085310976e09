#include "model/sim/camera_type.h"

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

struct CameraSettings {};

ObjectType describeCamera() {
    TypeBuilder<CameraSettings> type("camera", "Camera"_tr, "A point of view for pictures and video."_tr);
    type.display("field_of_view", 30.0, "Field of view"_tr, "The vertical field of view."_tr)
        .unit("°")
        .range(1, 150)
        .soft(10, 90)
        .keyed();
    type.display("look_at", std::string(), "Look at"_tr,
                 "An object that it keeps centred in the picture, overriding its own rotation."_tr)
        .reference();
    type.display("path", std::string("straight"), "Path"_tr,
                 "How it goes from one key of its position to the next."_tr)
        .choices({{"straight", "Straight"_tr}, {"orbit", "Round its subject"_tr}});
    type.trait(Trait::Positioned);
    type.trait(Trait::Rotatable);
    type.section("Transform"_tr);
    type.display("position", Vec3{}, "Position"_tr, "Where it is in the world."_tr)
        .unit("m")
        .range(-1e18, 1e18)
        .soft(-5, 5)
        .keyed();
    type.display("rotation", Vec3{}, "Rotation"_tr,
                 "Rotates about X, then Y, then Z. With no rotation, it looks along -Z."_tr)
        .unit("°")
        .range(-1e9, 1e9)
        .soft(-180, 180)
        .keyed();
    type.appearance({0.62, 0.66, 0.74});
    return type.build();
}

}  // namespace

const ObjectType& cameraType() {
    static const ObjectType type = describeCamera();
    return type;
}

}  // namespace kinetake
