#include "model/sim/repeller.h"

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeRepeller() {
    using S = RepellerSettings;
    TypeBuilder<S> type("repeller", "Repeller"_tr,
                        "Pushes things away, or pulls them in, by the inverse square of their distance."_tr);
    type.position();
    type.add(&S::strength, "strength", "Strength"_tr,
             "Its force at a distance of one metre. A negative strength attracts."_tr)
        .unit("N·m²")
        .range(-1e12, 1e12)
        .soft(-10, 10);
    type.add(&S::minDistance, "min_distance", "Minimum distance"_tr,
             "Within this distance, the force stops increasing."_tr)
        .unit("m")
        .range(1e-6, 1e9)
        .soft(0.01, 1);
    type.add(&S::maxDistance, "max_distance", "Maximum distance"_tr,
             "Beyond this distance, the force stops decreasing."_tr)
        .unit("m")
        .range(1e-6, 1e9)
        .soft(1, 100);
    type.timeWindow();
    type.appearance({0.93, 0.36, 0.42});
    return type.build();
}

}  // namespace

const ObjectType& repellerType() {
    static const ObjectType type = describeRepeller();
    return type;
}

Repeller Repeller::at(const RepellerSettings& settings, double time) {
    const double least = settings.minDistance.at(time);
    return {settings.position.at(time), settings.strength.at(time), least,
            std::max(least, settings.maxDistance.at(time))};
}

}  // namespace kinetake
