#include "model/mannequin/fitting.h"

#include <numbers>

#include "model/mannequin/body_shape.h"

namespace kinetake::figure {
namespace {

constexpr double chestY = chestLevel * modelledHeight, waistY = waistLevel * modelledHeight,
                 hipsY = hipsLevel * modelledHeight;

/// Widens each level of the body by its own factors, which cannot make the surface cross itself.
struct Widening {
    double chest = 0, waist = 0, hips = 0;  ///< Logarithms of the factors.

    /// Extremities vary less between people than the trunk does.
    double factorAt(double y) const {
        if (y < hipsY) return std::exp(hips * std::lerp(0.3, 1.0, smoothRamp(0.05, hipsY, y)));
        if (y < waistY) return std::exp(std::lerp(hips, waist, smoothRamp(hipsY, waistY, y)));
        if (y < chestY) return std::exp(std::lerp(waist, chest, smoothRamp(waistY, chestY, y)));
        return std::exp(chest * std::lerp(1.0, 0.1, smoothRamp(armpit.y - 0.02, 1.55, y)));
    }

    /// About a line near the spine, so that a belly grows forward. A larger body is also rounder.
    Vec3 ofTrunk(Vec3 point) const {
        constexpr double spineZ = -0.025;
        const double factor = factorAt(point.y);
        const double rounding = std::pow(factor, 0.2);
        return {point.x * factor / rounding, point.y, spineZ + (point.z - spineZ) * factor * rounding};
    }

    double armFactorAt(double downArm) const {
        return std::exp(chest * std::lerp(0.7, 0.25, smoothRamp(0.1, 0.55, downArm)));
    }

    /// The left arm keeps its length and direction, and stays joined at the armpit.
    Vec3 ofArm(Vec3 point) const {
        const double downArm = dot(point - shoulderJoint, armAxis);
        const Vec3 across = point - shoulderJoint - armAxis * downArm;
        const Vec3 toAxis = armOutward * dot(shoulderJoint - armpit, armOutward);
        const Vec3 shift = ofTrunk(armpit) - armpit + toAxis * (armFactorAt(0) - 1);
        return point + shift + across * (armFactorAt(downArm) - 1);
    }
};

double armWeight(const Skin& skin, std::size_t vertex) {
    double sum = 0;
    for (const auto [joint, weight] : skin.influencesOf(vertex)) {
        const std::uint32_t bone = joint > Foot ? joint - bonesPerSide : joint;
        if (bone >= UpperArm && bone <= Hand) sum += weight;
    }
    return sum;
}

/// The perimeter of the convex hull of the torso's section, by Cauchy's formula: π times its mean width.
double tapeGirth(std::span<const Vec3> vertices, std::span<const Triangle> torso, double y) {
    std::vector<Vec3> section;
    for (const Triangle& triangle : torso) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 a = vertices[triangle[k]], b = vertices[triangle[(k + 1) % 3]];
            if (a.y < y && b.y >= y) section.push_back(a + (b - a) * ((y - a.y) / (b.y - a.y)));
        }
    }
    constexpr int directions = 120;
    constexpr double step = 2 * std::numbers::pi / directions;
    double girth = 0;
    for (int k = 0; k < directions; ++k) {
        const Vec3 direction{std::cos(k * step), 0, std::sin(k * step)};
        double reach = 0;
        for (const Vec3 point : section) reach = std::max(reach, dot(point, direction));
        girth += reach * step;
    }
    return girth;
}

/// The least angle from the vertical at which a straight left arm passes every point of the body below it.
double clearAbduction(const FittedBody& body, std::span<const double> onArm, double armRadius) {
    constexpr double armLength = 0.75, gapPerLength = 0.07;
    double angle = 0;
    for (std::size_t v = 0; v < body.vertices.size(); ++v) {
        const Vec3 point = body.vertices[v], offset = point - body.joints[UpperArm];
        const double reach = std::hypot(offset.x, offset.y);
        if (onArm[v] > 0.5 || point.y > chestY || reach > armLength) continue;
        const double room = std::asin(std::min(armRadius / reach + gapPerLength, 1.0));
        angle = std::max(angle, std::atan2(offset.x, -offset.y) + room);
    }
    return angle;
}

Vec3 abducted(Vec3 point, Vec3 pivot, double angle) {
    const Vec3 offset = point - pivot;
    const double cosine = std::cos(angle), sine = std::sin(angle);
    return pivot + Vec3{offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine, offset.z};
}

/// At the modelled height. The right side is shaped as the mirror image of the left.
FittedBody widenedBody(const Skin& skin, std::span<const double> onArm, const Widening& widening) {
    FittedBody body{.vertices = skin.bindVertices, .joints = modelledJoints()};
    const auto mirrorOf = [&](std::size_t v) { return Vec3{skin.bindVertices[v].x < 0 ? -1.0 : 1.0, 1, 1}; };
    for (std::size_t v = 0; v < onArm.size(); ++v) {
        const Vec3 left = componentProduct(skin.bindVertices[v], mirrorOf(v));
        Vec3& point = body.vertices[v];
        point = widening.ofTrunk(left);
        if (onArm[v] > 0) point += (widening.ofArm(left) - point) * onArm[v];
    }
    for (std::uint32_t bone = 0; bone < body.joints.size(); ++bone) {
        Vec3& joint = body.joints[bone];
        joint = bone >= UpperArm && bone <= Hand ? widening.ofArm(joint) : widening.ofTrunk(joint);
    }

    // A waist or hips much wider than the chest push the arms out.
    const double modelledAbduction = std::asin(armAxis.x);
    body.leastAbduction = clearAbduction(body, onArm, 0.04 * widening.armFactorAt(0));
    body.restAbduction = std::max(modelledAbduction, body.leastAbduction);
    const double lift = body.restAbduction - modelledAbduction;
    const Vec3 pivot = body.joints[UpperArm];
    for (std::size_t v = 0; v < onArm.size(); ++v) {
        Vec3& point = body.vertices[v];
        if (onArm[v] > 0) point = abducted(point, pivot, lift * onArm[v]);
        point = componentProduct(point, mirrorOf(v));
    }
    for (const BoneId bone : {LowerArm, Hand}) body.joints[bone] = abducted(body.joints[bone], pivot, lift);
    return body;
}

}  // namespace

FittedBody fitBody(const Skin& skin, std::span<const Triangle> triangles,
                   const BodyMeasurements& measurements) {
    const double scale = measurements.height / modelledHeight;
    std::vector<double> onArm(skin.bindVertices.size());
    for (std::size_t v = 0; v < onArm.size(); ++v) onArm[v] = armWeight(skin, v);
    std::vector<Triangle> torso;
    std::ranges::copy_if(triangles, std::back_inserter(torso), [&](Triangle t) { return onArm[t[0]] < 0.5; });

    // A girth is nearly proportional to its factor, so a fixed-point iteration converges quickly.
    FittedBody body{.vertices = skin.bindVertices};
    Widening widening;
    for (int pass = 0; pass < 6; ++pass) {
        const auto shortfall = [&](double girth, double y) {
            return std::log(girth / scale / tapeGirth(body.vertices, torso, y));
        };
        widening.chest += shortfall(measurements.chest, chestY);
        widening.waist += shortfall(measurements.waist, waistY);
        widening.hips += shortfall(measurements.hips, hipsY);
        body = widenedBody(skin, onArm, widening);
    }
    for (Vec3& point : body.vertices) point *= scale;
    for (Vec3& joint : body.joints) joint *= scale;
    return body;
}

}  // namespace kinetake::figure
