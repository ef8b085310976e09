#include "model/mannequin/body_shape.h"

#include "model/mannequin/implicit.h"

namespace kinetake::figure {
namespace {

/// Onto the left side. Rounding the fold keeps paired shapes from meeting in a crease.
Vec3 foldedLeft(Vec3 point, double rounding) {
    return {std::sqrt(point.x * point.x + rounding * rounding), point.y, point.z};
}

double headDistance(Vec3 point) {
    // An egg whose narrow end, the chin, is tipped forward.
    constexpr double cosine = 0.906, sine = 0.423;
    const Vec3 offset = point - Vec3{0, 1.610, 0.012};
    const double up = offset.y * cosine - offset.z * sine, forward = offset.y * sine + offset.z * cosine;
    const double taper = 1 + 1.5 * std::clamp(up, -0.15, 0.15);
    return ellipsoidDistance({offset.x, up, forward}, {0.072 * taper, 0.116, 0.085 * taper});
}

double neckDistance(Vec3 point) {
    static const Loft neck({.lowDome = 0.05, .highDome = 0.04}, {{1.40, -0.056, 0.056, -0.085, 0.030},
                                                                 {1.46, -0.048, 0.048, -0.070, 0.028},
                                                                 {1.51, -0.045, 0.045, -0.056, 0.038},
                                                                 {1.58, -0.048, 0.048, -0.052, 0.050}});
    return neck.distance(point);
}

double torsoDistance(Vec3 point) {
    static const Loft trunk({.lowDome = 0.085, .highDome = 0.135, .squareness = 0.3},
                            {{0.875, -0.135, 0.135, -0.085, 0.074},
                             {0.93, -0.153, 0.153, -0.096, 0.086},
                             {0.985, -0.148, 0.148, -0.088, 0.093},
                             {1.035, -0.133, 0.133, -0.072, 0.093},
                             {1.085, -0.119, 0.119, -0.066, 0.091},
                             {1.14, -0.123, 0.123, -0.073, 0.094},
                             {1.20, -0.130, 0.130, -0.084, 0.097},
                             {1.26, -0.137, 0.137, -0.093, 0.094},
                             {1.31, -0.142, 0.142, -0.096, 0.082}});
    const Vec3 left = foldedLeft(point, 0.022);
    double distance = trunk.distance(point);
    if (point.y < 1.1) {
        const double seat = ellipsoidDistance(left - Vec3{0.066, 0.885, -0.044}, {0.080, 0.098, 0.076});
        return smoothUnion(distance, seat, 0.045);
    }
    // The bust runs out gently into the chest above it, and more sharply into the ribs.
    const Vec3 fromBust = left - Vec3{0.066, 1.243, 0.064};
    const double bust = ellipsoidDistance(fromBust, {0.058, 0.056, 0.058});
    distance = smoothUnion(distance, bust, 0.035 + 0.045 * smoothRamp(-0.06, 0.07, fromBust.y));
    const double blade = ellipsoidDistance(left - Vec3{0.072, 1.335, -0.060}, {0.055, 0.07, 0.034});
    distance = smoothUnion(distance, blade, 0.04);
    const double trapezius =
        capsuleDistance(left, {0.02, 1.424, -0.036}, 0.034, {0.136, 1.378, -0.019}, 0.035);
    distance = smoothUnion(distance, trapezius, 0.04);
    const double collarbone =
        capsuleDistance(left, {0.034, 1.406, 0.029}, 0.007, {0.13, 1.395, 0.002}, 0.007);
    distance = smoothUnion(distance, collarbone, 0.025);
    // The muscles that run from the chest and the back to the arm.
    const double girdle = ellipsoidDistance(left - Vec3{0.115, 1.345, -0.014}, {0.065, 0.052, 0.058});
    distance = smoothUnion(distance, girdle, 0.025);
    return smoothUnion(distance, neckDistance(point), 0.045);
}

double armDistance(Vec3 left) {
    static const Loft arm({.lowDome = 0.046, .highDome = 0.03}, {{0.02, -0.040, 0.036, -0.046, 0.046},
                                                                 {0.07, -0.042, 0.046, -0.050, 0.048},
                                                                 {0.125, -0.040, 0.040, -0.047, 0.044},
                                                                 {0.19, -0.037, 0.036, -0.045, 0.040},
                                                                 {0.245, -0.033, 0.032, -0.040, 0.032},
                                                                 {0.285, -0.033, 0.031, -0.040, 0.026},
                                                                 {0.335, -0.036, 0.036, -0.034, 0.044},
                                                                 {0.40, -0.029, 0.029, -0.016, 0.050},
                                                                 {0.47, -0.020, 0.020, 0.006, 0.056},
                                                                 {0.53, -0.016, 0.016, 0.020, 0.065}});
    static const Loft hand({.lowDome = 0.03, .highDome = 0.03, .squareness = 0.35},
                           {{0.54, -0.014, 0.014, 0.024, 0.064},
                            {0.575, -0.017, 0.017, 0.016, 0.081},
                            {0.615, -0.013, 0.018, 0.018, 0.092},
                            {0.65, -0.016, 0.011, 0.027, 0.094},
                            {0.68, -0.024, 0.000, 0.040, 0.092}});
    const Vec3 offset = left - shoulderJoint;
    const Vec3 local{dot(offset, armOutward), dot(offset, armAxis), offset.z};
    const double distance = arm.distance(local);
    if (local.y < 0.45) return distance;
    const double thumb =
        capsuleDistance(local, {-0.006, 0.562, 0.066}, 0.016, {-0.022, 0.622, 0.104}, 0.0115);
    return smoothUnion(smoothUnion(distance, hand.distance(local), 0.016), thumb, 0.022);
}

double footDistance(Vec3 left) {
    // Lofted from heel to toe, and reaching below the floor, which cuts the sole flat.
    static const Loft foot({.lowDome = 0.03, .highDome = 0.04, .squareness = 0.3},
                           {{-0.052, 0.080, 0.136, -0.012, 0.062},
                            {-0.01, 0.079, 0.139, -0.012, 0.088},
                            {0.035, 0.079, 0.147, -0.012, 0.068},
                            {0.085, 0.075, 0.159, -0.012, 0.041},
                            {0.125, 0.078, 0.152, -0.005, 0.028}});
    return foot.distance({left.x, left.z, left.y});
}

double legDistance(Vec3 left) {
    static const Loft leg({.lowDome = 0.04, .highDome = 0.14}, {{0.06, 0.081, 0.135, -0.063, 0.004},
                                                                {0.125, 0.083, 0.130, -0.057, -0.001},
                                                                {0.20, 0.073, 0.137, -0.067, 0.006},
                                                                {0.28, 0.055, 0.149, -0.085, 0.018},
                                                                {0.355, 0.042, 0.158, -0.094, 0.028},
                                                                {0.435, 0.051, 0.144, -0.063, 0.034},
                                                                {0.495, 0.044, 0.145, -0.051, 0.051},
                                                                {0.56, 0.039, 0.153, -0.057, 0.063},
                                                                {0.64, 0.028, 0.162, -0.067, 0.075},
                                                                {0.72, 0.018, 0.170, -0.077, 0.084},
                                                                {0.79, 0.012, 0.174, -0.085, 0.083},
                                                                {0.86, 0.010, 0.166, -0.080, 0.070}});
    const double distance = leg.distance(left);
    if (left.y < 0.2) return -smoothUnion(-smoothUnion(distance, footDistance(left), 0.03), left.y, 0.014);
    const double kneecap = ellipsoidDistance(left - Vec3{0.095, 0.495, 0.030}, {0.024, 0.032, 0.022});
    return smoothUnion(distance, kneecap, 0.02);
}

}  // namespace

double bodyDistance(Vec3 point) {
    // Each part is left out beyond the heights at which it matters.
    const Vec3 left = foldedLeft(point, 0.004);
    if (point.y < 0.7) return legDistance(left);
    double distance = torsoDistance(point);
    if (point.y < 1.1) distance = smoothUnion(distance, legDistance(left), 0.032);
    if (point.y > 1.42) distance = smoothUnion(distance, headDistance(point), 0.02);
    // The chest and the back run broadly into the arm, while the armpit and the shoulder's top stay lean.
    const double fillet = 0.02 + 0.04 * smoothRamp(1.26, 1.35, point.y) * smoothRamp(1.42, 1.32, point.y);
    return smoothUnion(distance, armDistance(left), fillet);
}

bool isOnArm(Vec3 point) {
    return point.y > 0.7 && point.y < 1.45 && std::abs(point.x) > 0.12 &&
           armDistance(foldedLeft(point, 0)) <
               std::min(torsoDistance(point), legDistance(foldedLeft(point, 0)));
}

}  // namespace kinetake::figure
