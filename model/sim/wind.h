#pragma once

#include <array>

#include "model/core/random.h"
#include "model/scene/object_type.h"

namespace kinetake {

struct WindSettings {
    Animated<Vec3> position;  ///< Only where its arrow is drawn.
    Animated<Vec3> velocity;
    Animated<double> turbulence;
};

const ObjectType& windType();

/// One wind at one instant: its mean, and gusts made of a few travelling waves free of divergence.
class WindField {
public:
    WindField(const WindSettings& settings, Random random, double time);

    bool isUniform() const { return !gusty_; }
    Vec3 velocityAt(Vec3 point) const;

private:
    struct Wave {
        Vec3 number;     ///< cycles/m
        Vec3 amplitude;  ///< m/s, across `number`
        double phase = 0;
    };

    Vec3 mean_;
    bool gusty_ = false;
    std::array<Wave, 6> waves_;
};

}  // namespace kinetake
