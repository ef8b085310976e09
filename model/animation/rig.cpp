#include "model/animation/rig.h"

#include <set>

#include "model/core/spelling.h"

namespace kinetake {
namespace {

Vec3 mixed(Vec3 from, Vec3 to, double fraction) {
    return from + (to - from) * fraction;
}

void applyChannel(const AnimationChannel& channel, double seconds, RigPose& pose) {
    // Files keep times in floats, so a step must not wait for the last digit.
    constexpr double keyTolerance = 1e-6;
    const std::vector<double>& times = channel.times;
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(times, seconds + (channel.stepped ? keyTolerance : 0)) - times.begin());
    const std::size_t before = std::max<std::size_t>(next, 1) - 1;
    const std::size_t after = channel.stepped ? before : std::min(next, times.size() - 1);
    const double fraction = after == before ? 0 : (seconds - times[before]) / (times[after] - times[before]);
    const double *a = &channel.values[before * channel.width()],
                 *b = &channel.values[after * channel.width()];

    using Target = AnimationChannel::Target;
    if (channel.target == Target::MorphWeight) {
        pose.morphWeights[channel.index] = std::lerp(*a, *b, fraction);
        return;
    }
    BonePose& bone = pose.bones[channel.index];
    if (channel.target == Target::Rotation) {
        bone.rotation = Eigen::Quaterniond(a).slerp(fraction, Eigen::Quaterniond(b));
    } else {
        (channel.target == Target::Scale ? bone.scale : bone.translation) =
            mixed({a[0], a[1], a[2]}, {b[0], b[1], b[2]}, fraction);
    }
}

}  // namespace

RigPose RigPose::blendedTo(const RigPose& other, double fraction) const {
    RigPose pose = *this;
    for (std::size_t k = 0; k < bones.size(); ++k) {
        const BonePose &from = bones[k], &to = other.bones[k];
        pose.bones[k] = {mixed(from.translation, to.translation, fraction),
                         from.rotation.slerp(fraction, to.rotation), mixed(from.scale, to.scale, fraction)};
    }
    for (std::size_t k = 0; k < morphWeights.size(); ++k)
        pose.morphWeights[k] = std::lerp(morphWeights[k], other.morphWeights[k], fraction);
    return pose;
}

Result<const AnimationClip*> Rig::requireClip(std::string_view name) const {
    std::vector<std::string> names;
    for (const AnimationClip& clip : clips) {
        if (clip.name == name) return &clip;
        names.push_back(clip.name);
    }
    if (names.empty()) return badInput("there is no clip \"%1\"; the file has no animation"_tr, name);
    return badInput("there is no clip \"%1\"; the nearest is \"%2\""_tr, name, nearestSpelling(name, names));
}

std::vector<std::string> Rig::boneNames() const {
    std::vector<bool> used(bones.size());
    for (const SkinJoint& joint : joints) used[joint.bone] = true;
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (std::size_t k = 0; k < bones.size(); ++k) {
        if (used[k] && seen.insert(bones[k].name).second) names.push_back(bones[k].name);
    }
    return names;
}

Result<std::vector<bool>> Rig::jointsUnder(std::span<const std::string> names) const {
    for (const std::string& name : names) {
        if (std::ranges::find(bones, name, &Bone::name) != bones.end()) continue;
        if (joints.empty()) return badInput("there is no bone \"%1\"; the file has no skeleton"_tr, name);
        return badInput("there is no bone \"%1\"; the nearest is \"%2\""_tr, name,
                        nearestSpelling(name, boneNames()));
    }
    std::vector<bool> under, chosen;
    for (const Bone& bone : bones) {
        under.push_back(std::ranges::find(names, bone.name) != names.end() ||
                        (bone.parent != Bone::noParent && under[bone.parent]));
    }
    for (const SkinJoint& joint : joints) chosen.push_back(under[joint.bone]);
    return chosen;
}

RigPose Rig::sample(const AnimationClip& clip, double seconds) const {
    RigPose pose = rest;
    for (const AnimationChannel& channel : clip.channels) applyChannel(channel, seconds, pose);
    return pose;
}

std::vector<Transform> Rig::boneTransforms(const RigPose& pose) const {
    std::vector<Transform> transforms(bones.size());
    for (std::size_t k = 0; k < bones.size(); ++k) {
        const BonePose& bone = pose.bones[k];
        Transform local;
        local.linear() = bone.rotation.normalized().toRotationMatrix() * toEigen(bone.scale).asDiagonal();
        local.translation() = toEigen(bone.translation);
        transforms[k] = bones[k].parent == Bone::noParent ? local : transforms[bones[k].parent] * local;
    }
    return transforms;
}

std::vector<Transform> Rig::jointTransforms(const RigPose& pose) const {
    const std::vector<Transform> ofBones = boneTransforms(pose);
    std::vector<Transform> transforms;
    transforms.reserve(joints.size());
    for (const SkinJoint& joint : joints) transforms.push_back(ofBones[joint.bone] * joint.inverseBind);
    return transforms;
}

}  // namespace kinetake
