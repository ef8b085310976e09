#pragma once

#include <array>
#include <span>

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
    /// Adds amplitude · 16x(½ − |x|), where x is dot(number, point) + phase less the nearest whole number.
    struct Wave {
        Vec3 number;     ///< cycles/m
        Vec3 amplitude;  ///< m/s, across `number`
        double phase = 0;
    };

    WindField(const WindSettings& settings, Random random, double time);

    bool isUniform() const { return !gusty_; }
    Vec3 velocityAt(Vec3 point) const;
    /// Its terms, for sampling many points at once.
    Vec3 mean() const { return mean_; }
    std::span<const Wave> waves() const { return {waves_.data(), gusty_ ? waves_.size() : 0}; }

private:
    Vec3 mean_;
    bool gusty_ = false;
    std::array<Wave, 6> waves_;
};

}  // namespace kinetake
