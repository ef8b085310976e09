#pragma once

#include "model/animation/rig.h"

namespace kinetake::figure {

/// The bones' numbers. Those from `Clavicle` on are the left side's; see `sided`.
enum BoneId : std::uint32_t {
    Pelvis,
    LowerSpine,
    MiddleSpine,
    UpperSpine,
    Neck,
    Head,
    Clavicle,
    UpperArm,
    LowerArm,
    Hand,
    Thigh,
    Calf,
    Foot,
};
constexpr std::uint32_t bonesPerSide = Foot + 1 - Clavicle, boneCount = Foot + 1 + bonesPerSide;

/// `side` is the sign of x: 1 for the left, -1 for the right.
constexpr std::uint32_t sided(BoneId bone, double side) {
    return side < 0 && bone >= Clavicle ? bone + bonesPerSide : bone;
}

/// Where each bone of the trunk and of the left side starts.
using JointPositions = std::array<Vec3, Foot + 1>;

JointPositions modelledJoints();

/// The weights for the surface as it is modelled.
Skin weighSkin(const Mesh& body);

/// With no clips. At rest no bone is rotated, and joints are numbered as bones are.
Rig assembleRig(const JointPositions& joints, Skin skin);

}  // namespace kinetake::figure
