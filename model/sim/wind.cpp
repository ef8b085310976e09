#include "model/sim/wind.h"

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeWind() {
    using S = WindSettings;
    TypeBuilder<S> type("wind", "Wind"_tr, "Air that moves everywhere in the scene."_tr);
    type.add(&S::velocity, "velocity", "Velocity"_tr, "The air's mean speed and direction."_tr)
        .unit("m/s")
        .range(-340, 340)
        .soft(-10, 10)
        .handle(Handle::Arrow);
    type.add(&S::turbulence, "turbulence", "Turbulence"_tr,
             "The strength of gusts, as a fraction of the speed."_tr)
        .range(0, 4)
        .soft(0, 1);
    type.appearance({0.45, 0.75, 0.95});
    type.trait(Trait::Positioned);
    type.add(&S::position, "position", "Arrow position"_tr, "Where its arrow is drawn."_tr)
        .unit("m")
        .soft(-5, 5)
        .effect(Effect::Display);
    return type.build();
}

/// A smooth wave of period 1 and height 1, within 6% of a sine and much cheaper.
double parabolicWave(double cycles) {
    constexpr double roundingShift = 0x1.8p52;
    const double x = cycles - ((cycles + roundingShift) - roundingShift);
    return 16 * x * (0.5 - std::abs(x));
}

}  // namespace

const ObjectType& windType() {
    static const ObjectType type = describeWind();
    return type;
}

WindField::WindField(const WindSettings& settings, Random random, double time)
    : mean_(settings.velocity.at(time)) {
    const double strength = settings.turbulence.at(time) * length(mean_);
    gusty_ = strength > 0;
    if (!gusty_) return;
    // Each wave is 0.6 as long as the last; its speed falls as the cube root of that (Kolmogorov).
    constexpr double lengthRatio = 0.6, speedRatio = 0.843;
    // The first amplitude makes the gusts' root mean square speed equal to `strength`.
    double wavelength = 6, amplitude = 0.79 * strength, hertz = 0.3;
    for (std::size_t k = 0; k < waves_.size(); ++k) {
        const Random draw = random.stream(k);
        const Vec3 along = draw.direction(0);
        waves_[k] = {along / wavelength, normalized(cross(along, draw.direction(1))) * amplitude,
                     draw.uniform(2) - hertz * draw.uniform(3, 0.8, 1.2) * time};
        wavelength *= lengthRatio;
        amplitude *= speedRatio;
        hertz *= speedRatio / lengthRatio;
    }
}

Vec3 WindField::velocityAt(Vec3 point) const {
    Vec3 velocity = mean_;
    if (!gusty_) return velocity;
    for (const Wave& wave : waves_)
        velocity += wave.amplitude * parabolicWave(dot(wave.number, point) + wave.phase);
    return velocity;
}

}  // namespace kinetake
