#pragma once

#include "model/core/vec3.h"

// The figure as it is modelled, before it is fitted to any measurements. Its left side is +X.

namespace kinetake::figure {

constexpr double modelledHeight = 1.72;

/// The centres of the left side's joints.
constexpr Vec3 shoulderJoint{0.160, 1.364, -0.018};
constexpr Vec3 hipJoint{0.086, 0.895, 0};
constexpr Vec3 kneeJoint{0.095, 0.490, 0};
constexpr Vec3 ankleJoint{0.108, 0.075, -0.028};

constexpr Vec3 armpit{0.150, 1.290, -0.018};

/// Down the left arm, which is 35° from the vertical, and across it away from the body.
constexpr Vec3 armAxis{0.573576436351046, -0.819152044288992, 0};
constexpr Vec3 armOutward{-armAxis.y, armAxis.x, 0};
constexpr Vec3 elbowJoint = shoulderJoint + armAxis * 0.285 + Vec3{0, 0, -0.004};
constexpr Vec3 wristJoint = shoulderJoint + armAxis * 0.525 + Vec3{0, 0, 0.042};

/// Roughly the distance to the skin, negative inside. It is symmetric about x = 0.
double bodyDistance(Vec3 point);
/// Whether a point of the skin is nearer to an arm than to the rest.
bool isOnArm(Vec3 point);

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr double smoothRamp(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

}  // namespace kinetake::figure
