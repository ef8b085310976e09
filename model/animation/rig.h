#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/animation/skin.h"

namespace kinetake {

/// Within its parent: scaled, then rotated, then translated.
struct BonePose {
    Vec3 translation;
    Eigen::Quaterniond rotation = Eigen::Quaterniond::Identity();
    Vec3 scale{1, 1, 1};
};

struct RigPose {
    std::vector<BonePose> bones;
    std::vector<double> morphWeights;

    /// A fraction of the way to another pose of the same rig. Rotations go by the shorter arc.
    RigPose blendedTo(const RigPose& other, double fraction) const;
};

/// A node of the hierarchy.
struct Bone {
    static constexpr std::int32_t noParent = -1;

    std::string name;
    std::int32_t parent = noParent;  ///< An earlier bone.
};

/// What a skin's influences refer to.
struct SkinJoint {
    std::uint32_t bone = 0;
    Transform inverseBind;  ///< From bind space to the bone's.
};

/// The keys of one quantity. Before the first and after the last it holds still.
struct AnimationChannel {
    enum class Target : std::uint32_t { Translation, Rotation, Scale, MorphWeight };

    Target target = Target::Translation;
    std::uint32_t index = 0;     ///< Of the bone or the morph target.
    bool stepped = false;        ///< Each key holds until the next.
    std::vector<double> times;   ///< In seconds, ascending; at least one.
    std::vector<double> values;  ///< `width()` for each key. A rotation is a unit quaternion: x, y, z, w.

    std::size_t width() const {
        return target == Target::MorphWeight ? 1 : target == Target::Rotation ? 4 : 3;
    }
};

struct AnimationClip {
    std::string name;
    double seconds = 0;
    std::vector<AnimationChannel> channels;
};

/// What moves a mesh: a skeleton, a skin with the mesh's numbering, and clips.
struct Rig {
    std::vector<Bone> bones;
    std::vector<SkinJoint> joints;
    RigPose rest;
    Skin skin;
    std::vector<AnimationClip> clips;

    /// An unknown name is refused with the nearest spelling.
    Result<const AnimationClip*> requireClip(std::string_view name) const;
    /// Those that move some skin, with no name twice.
    std::vector<std::string> boneNames() const;
    /// For each joint, whether it is one of these bones or lies below one. An unknown name is refused.
    Result<std::vector<bool>> jointsUnder(std::span<const std::string> names) const;

    /// What the clip leaves out stays at rest.
    RigPose sample(const AnimationClip& clip, double seconds) const;
    /// From each bone's space to the mesh's.
    std::vector<Transform> boneTransforms(const RigPose& pose) const;
    /// From bind space to the mesh's, for each joint.
    std::vector<Transform> jointTransforms(const RigPose& pose) const;
};

}  // namespace kinetake
