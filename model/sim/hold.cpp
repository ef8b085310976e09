#include "model/sim/hold.h"

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeHold() {
    using S = HoldSettings;
    TypeBuilder<S> type("hold", "Hold"_tr,
                        "Carries a ball or a rigid body along a path. A drag records one."_tr);
    type.add(&S::target, "target", "Target"_tr, "The ball or rigid body that it carries."_tr)
        .reference(holdableType)
        .required();
    type.add(&S::point, "point", "Held point"_tr, "From the body's centre, along its own axes."_tr)
        .unit("m")
        .range(-1e6, 1e6)
        .soft(-1, 1);
    type.add(&S::path, "path", "Path"_tr, "Where the held point is pulled to."_tr)
        .unit("m")
        .range(-1e9, 1e9)
        .soft(-5, 5);
    type.timeWindow();
    return type.build();
}

}  // namespace

Vec3 HoldSettings::accelerationOf(Vec3 position, Vec3 velocity, double from, double to) const {
    // In rad/s and m/s². The limit keeps a hand from forcing a body through a wall.
    constexpr double frequency = 25, strongest = 300;
    const Vec3 hand = path.at(from), handVelocity = (path.at(to) - hand) / (to - from);
    const Vec3 wanted =
        (hand - position) * (frequency * frequency) + (handVelocity - velocity) * (2 * frequency);
    return wanted * (strongest / std::max(length(wanted), strongest));
}

const ObjectType& holdType() {
    static const ObjectType type = describeHold();
    return type;
}

Holds holdsIn(const Scene& scene) {
    Holds holds;
    for (const Object* hold : scene.objectsOfType(holdType())) {
        const auto settings = hold->settings<HoldSettings>();
        holds.emplace(scene.findByName(settings.target)->id, settings);
    }
    return holds;
}

}  // namespace kinetake
