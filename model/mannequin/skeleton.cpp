#include "model/mannequin/skeleton.h"

#include "model/mannequin/body_shape.h"

namespace kinetake::figure {
namespace {

struct BoneDefinition {
    const char* name;
    BoneId parent;
    Vec3 joint;
};

constexpr std::array<BoneDefinition, Foot + 1> boneDefinitions{{
    {"pelvis", Pelvis, {0, 0.93, -0.005}},
    {"spine_01", Pelvis, {0, 1.03, -0.005}},
    {"spine_02", LowerSpine, {0, 1.12, -0.005}},
    {"spine_03", MiddleSpine, {0, 1.21, -0.015}},
    {"neck", UpperSpine, {0, 1.45, -0.025}},
    {"head", Neck, {0, 1.55, -0.005}},
    {"clavicle", UpperSpine, {0.025, 1.40, 0}},
    {"upperarm", Clavicle, shoulderJoint},
    {"lowerarm", UpperArm, elbowJoint},
    {"hand", LowerArm, wristJoint},
    {"thigh", Pelvis, hipJoint},
    {"calf", Thigh, kneeJoint},
    {"foot", Calf, ankleJoint},
}};

/// How much each vertex belongs to an arm: 0 or 1, diffused over the surface so as not to jump the armpit.
std::vector<double> armFractions(const Mesh& body) {
    std::vector<double> fractions, degrees(body.vertices.size());
    fractions.reserve(body.vertices.size());
    for (const Vec3 point : body.vertices) fractions.push_back(isOnArm(point) ? 1 : 0);
    for (const Triangle& triangle : body.triangles) {
        for (const VertexIndex v : triangle) ++degrees[v];
    }
    for (int pass = 0; pass < 32; ++pass) {
        std::vector<double> sums(fractions.size());
        for (const Triangle& triangle : body.triangles) {
            const double mean =
                (fractions[triangle[0]] + fractions[triangle[1]] + fractions[triangle[2]]) / 3;
            for (const VertexIndex v : triangle) sums[v] += mean;
        }
        for (std::size_t v = 0; v < sums.size(); ++v) fractions[v] = sums[v] / degrees[v];
    }
    // The middle of the body belongs to neither arm.
    for (std::size_t v = 0; v < fractions.size(); ++v)
        fractions[v] *= smoothRamp(0.03, 0.1, std::abs(body.vertices[v].x));
    return fractions;
}

/// Starting from the pelvis, each bone takes a fraction of its parent's weight.
std::array<double, boneCount> weightsAt(Vec3 point, double armFraction) {
    std::array<double, boneCount> weights{};
    const double side = point.x < 0 ? -1 : 1, x = std::abs(point.x), y = point.y;
    const auto take = [&](BoneId bone, double onSide, double fraction) {
        double& parent = weights[sided(boneDefinitions[bone].parent, onSide)];
        weights[sided(bone, onSide)] += parent * fraction;
        parent *= 1 - fraction;
    };
    weights[Pelvis] = 1 - armFraction;

    // The groin's crease rises from the crotch to the hip. Both thighs move the skin between them.
    const double crease = 0.80 + 0.11 * smoothRamp(-0.02, 0.15, x);
    const double leg = smoothRamp(crease + 0.085, crease - 0.085, y);
    const double farLeg = leg * smoothRamp(0.04, -0.04, x) * smoothRamp(0.72, 0.79, y);
    take(Thigh, -side, farLeg);
    take(Thigh, side, (leg - farLeg) / (1 - farLeg));
    take(Calf, side, smoothRamp(kneeJoint.y + 0.065, kneeJoint.y - 0.065, y));
    take(Foot, side,
         smoothRamp(ankleJoint.y + 0.045, ankleJoint.y - 0.025, y - 0.4 * std::max(point.z, 0.0)));

    take(LowerSpine, side, smoothRamp(0.96, 1.08, y));
    take(MiddleSpine, side, smoothRamp(1.06, 1.17, y));
    take(UpperSpine, side, smoothRamp(1.14, 1.25, y));
    const double upNeck = y + 0.45 * point.z;
    take(Neck, side, smoothRamp(1.42, 1.48, upNeck));
    take(Head, side, smoothRamp(1.48, 1.54, upNeck));
    take(Clavicle, side, smoothRamp(0.02, 0.15, x) * smoothRamp(1.24, 1.38, y));

    const double downArm = dot(Vec3{x, y, point.z} - shoulderJoint, armAxis);
    const double elbow = dot(elbowJoint - shoulderJoint, armAxis),
                 wrist = dot(wristJoint - shoulderJoint, armAxis);
    weights[sided(UpperArm, side)] = armFraction;
    take(LowerArm, side, smoothRamp(elbow - 0.05, elbow + 0.05, downArm));
    take(Hand, side, smoothRamp(wrist - 0.025, wrist + 0.025, downArm));
    return weights;
}

}  // namespace

JointPositions modelledJoints() {
    JointPositions joints;
    std::ranges::transform(boneDefinitions, joints.begin(), &BoneDefinition::joint);
    return joints;
}

Skin weighSkin(const Mesh& body) {
    constexpr double negligible = 0.002;
    const std::vector<double> onArm = armFractions(body);
    Skin skin{.jointCount = boneCount};
    std::vector<SkinInfluence> influences;
    for (std::size_t v = 0; v < body.vertices.size(); ++v) {
        const auto weights = weightsAt(body.vertices[v], onArm[v]);
        influences.clear();
        for (std::uint32_t bone = 0; bone < boneCount; ++bone) {
            if (weights[bone] > negligible) influences.push_back({bone, static_cast<float>(weights[bone])});
        }
        skin.addVertex(body.vertices[v], influences);
    }
    return skin;
}

Rig assembleRig(const JointPositions& joints, Skin skin) {
    Rig rig{.skin = std::move(skin)};
    for (std::uint32_t number = 0; number < boneCount; ++number) {
        const double side = number > Foot ? -1 : 1;
        const std::uint32_t id = side < 0 ? number - bonesPerSide : number;
        const BoneDefinition& definition = boneDefinitions[id];
        const Vec3 mirror{side, 1, 1}, joint = componentProduct(joints[id], mirror);
        Bone bone{.name = definition.name};
        if (id >= Clavicle) bone.name += side < 0 ? "_r" : "_l";
        Vec3 offset = joint;
        if (id != Pelvis) {
            bone.parent = static_cast<std::int32_t>(sided(definition.parent, side));
            offset -= componentProduct(joints[definition.parent], mirror);
        }
        rig.bones.push_back(std::move(bone));
        rig.rest.bones.push_back({.translation = offset});
        rig.joints.push_back({number, Transform::from(-joint, {})});
    }
    return rig;
}

}  // namespace kinetake::figure
