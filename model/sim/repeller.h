#pragma once

#include <vector>

#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

namespace kinetake {

struct RepellerSettings : TimeWindow {
    Animated<Vec3> position;
    Animated<double> strength{1};
    Animated<double> minDistance{0.1};
    Animated<double> maxDistance{100};
};

const ObjectType& repellerType();

/// One repeller at one instant.
struct Repeller {
    Vec3 position;
    double strength = 0;  ///< N·m²; negative attracts.
    double minDistance = 0;
    double maxDistance = 0;

    /// Where the two distances cross, the least one wins.
    static Repeller at(const RepellerSettings& settings, double time);

    /// In newtons; zero at its very centre, where it has no direction.
    Vec3 forceAt(Vec3 point) const {
        const Vec3 away = point - position;
        const double distance = length(away), clamped = std::clamp(distance, minDistance, maxDistance);
        return distance > 0 ? away * (strength / (clamped * clamped * distance)) : Vec3{};
    }
};

/// Every repeller that acts at one instant.
struct Repulsion {
    std::vector<Repeller> repellers;

    bool empty() const { return repellers.empty(); }
    /// The force on a whole body at this point. The parts of an extended body share it by their mass.
    Vec3 forceAt(Vec3 point) const {
        Vec3 force;
        for (const Repeller& repeller : repellers) force += repeller.forceAt(point);
        return force;
    }
};

}  // namespace kinetake
