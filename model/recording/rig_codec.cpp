#include "model/recording/rig_codec.h"

#include "model/recording/database.h"

namespace kinetake {
namespace {

using StoredTransform = std::array<double, 12>;

template <class Numbers>
bool areAllFinite(const Numbers& numbers) {
    return std::all_of(numbers.begin(), numbers.end(), [](auto number) { return std::isfinite(number); });
}

template <class T>
bool areAllFinite(const std::vector<Vector3<T>>& points) {
    return std::ranges::all_of(points, [](Vector3<T> point) { return isFinite(point); });
}

void writeChannel(ByteWriter& out, const AnimationChannel& channel) {
    out.write(channel.target);
    out.write(channel.index);
    out.write(std::uint32_t{channel.stepped});
    out.write(channel.times);
    out.write(channel.values);
}

void readChannel(ByteReader& in, AnimationChannel& channel, const RigPose& rest) {
    using Target = AnimationChannel::Target;
    std::uint32_t stepped = 0;
    in.read(channel.target);
    in.read(channel.index);
    in.read(stepped);
    in.read(channel.times);
    in.read(channel.values);
    channel.stepped = stepped != 0;
    const std::size_t targets =
        channel.target == Target::MorphWeight ? rest.morphWeights.size() : rest.bones.size();
    in.require(channel.target <= Target::MorphWeight && channel.index < targets);
    in.require(!channel.times.empty() && channel.values.size() == channel.times.size() * channel.width());
    in.require(areAllFinite(channel.times) && areAllFinite(channel.values) &&
               std::ranges::is_sorted(channel.times));
}

}  // namespace

void writeTransform(ByteWriter& out, const Transform& transform) {
    StoredTransform stored;
    Eigen::Map<Transform::MatrixType>(stored.data()) = transform.matrix();
    out.write(stored);
}

void readTransform(ByteReader& in, Transform& transform) {
    StoredTransform stored{};
    in.read(stored);
    transform.matrix() = Eigen::Map<const Transform::MatrixType>(stored.data());
}

void writeSkin(ByteWriter& out, const Skin& skin) {
    out.write(skin.jointCount);
    out.write(skin.bindVertices);
    out.write(skin.firstInfluence);
    out.write(skin.influences);
    out.write(std::uint64_t{skin.morphTargets.size()});
    for (const MorphTarget& target : skin.morphTargets) {
        out.write(target.vertices);
        out.write(target.offsets);
    }
}

void readSkin(ByteReader& in, Skin& skin) {
    in.read(skin.jointCount);
    in.read(skin.bindVertices);
    in.read(skin.firstInfluence);
    in.read(skin.influences);
    const std::vector<std::uint32_t>& first = skin.firstInfluence;
    in.require(areAllFinite(skin.bindVertices) && first.size() == skin.bindVertices.size() + 1 &&
               first.back() == skin.influences.size() &&
               std::ranges::adjacent_find(first, std::greater_equal()) == first.end());
    for (const auto [joint, weight] : skin.influences)
        in.require(joint < skin.jointCount && weight > 0 && weight <= 1);
    skin.morphTargets.resize(in.readCount(2 * sizeof(std::uint64_t)));
    for (MorphTarget& target : skin.morphTargets) {
        in.read(target.vertices);
        in.read(target.offsets);
        in.require(target.vertices.size() == target.offsets.size() && areAllFinite(target.offsets));
        for (const VertexIndex vertex : target.vertices) in.require(vertex < skin.bindVertices.size());
    }
}

void writeSkinPose(ByteWriter& out, const SkinPose& pose) {
    out.write(std::uint64_t{pose.joints.size()});
    for (const Transform& joint : pose.joints) writeTransform(out, joint);
    out.write(pose.morphWeights);
}

void readSkinPose(ByteReader& in, SkinPose& pose) {
    pose.joints.resize(in.readCount(sizeof(StoredTransform)));
    for (Transform& joint : pose.joints) readTransform(in, joint);
    in.read(pose.morphWeights);
    in.require(pose.joints.size() == pose.skin->jointCount &&
               pose.morphWeights.size() == pose.skin->morphTargets.size());
}

void writeRig(ByteWriter& out, const Rig& rig) {
    out.write(std::uint64_t{rig.bones.size()});
    for (std::size_t k = 0; k < rig.bones.size(); ++k) {
        const BonePose& rest = rig.rest.bones[k];
        out.write(rig.bones[k].name);
        out.write(rig.bones[k].parent);
        out.write(rest.translation);
        for (const double part : rest.rotation.coeffs()) out.write(part);
        out.write(rest.scale);
    }
    out.write(rig.rest.morphWeights);
    out.write(std::uint64_t{rig.joints.size()});
    for (const SkinJoint& joint : rig.joints) {
        out.write(joint.bone);
        writeTransform(out, joint.inverseBind);
    }
    writeSkin(out, rig.skin);
    out.write(std::uint64_t{rig.clips.size()});
    for (const AnimationClip& clip : rig.clips) {
        out.write(clip.name);
        out.write(clip.seconds);
        out.write(std::uint64_t{clip.channels.size()});
        for (const AnimationChannel& channel : clip.channels) writeChannel(out, channel);
    }
}

void readRig(ByteReader& in, Rig& rig) {
    rig.bones.resize(in.readCount(10 * sizeof(double)));
    rig.rest.bones.resize(rig.bones.size());
    for (std::size_t k = 0; k < rig.bones.size(); ++k) {
        Bone& bone = rig.bones[k];
        BonePose& rest = rig.rest.bones[k];
        in.read(bone.name);
        in.read(bone.parent);
        in.read(rest.translation);
        for (double& part : rest.rotation.coeffs()) in.read(part);
        in.read(rest.scale);
        in.require(bone.parent >= Bone::noParent && std::cmp_less(bone.parent, k));
        in.require(isFinite(rest.translation) && isFinite(rest.scale) &&
                   areAllFinite(rest.rotation.coeffs()));
    }
    in.read(rig.rest.morphWeights);
    rig.joints.resize(in.readCount(sizeof(StoredTransform)));
    for (SkinJoint& joint : rig.joints) {
        in.read(joint.bone);
        readTransform(in, joint.inverseBind);
        in.require(joint.bone < rig.bones.size() && joint.inverseBind.matrix().allFinite());
    }
    readSkin(in, rig.skin);
    in.require(rig.skin.jointCount == rig.joints.size() && areAllFinite(rig.rest.morphWeights) &&
               rig.skin.morphTargets.size() == rig.rest.morphWeights.size());
    rig.clips.resize(in.readCount(3 * sizeof(std::uint64_t)));
    for (AnimationClip& clip : rig.clips) {
        in.read(clip.name);
        in.read(clip.seconds);
        in.require(clip.seconds >= 0 && std::isfinite(clip.seconds));
        clip.channels.resize(in.readCount(5 * sizeof(std::uint64_t)));
        for (AnimationChannel& channel : clip.channels) readChannel(in, channel, rig.rest);
    }
}

Bytes encodePointCache(const PointCache& cache) {
    ByteWriter out;
    out.write(std::uint64_t{cache.vertexCount});
    out.write(cache.framesPerSample);
    out.write(cache.positions);
    return out.take();
}

Result<PointCache> decodePointCache(ByteSpan bytes) {
    ByteReader in(bytes);
    PointCache cache;
    in.read(cache.vertexCount);
    in.read(cache.framesPerSample);
    in.read(cache.positions);
    in.require(in.atEnd() && cache.vertexCount > 0 && !cache.positions.empty() &&
               cache.positions.size() % cache.vertexCount == 0 && areAllFinite(cache.positions));
    in.require(cache.framesPerSample > 0 && std::isfinite(cache.framesPerSample));
    if (!in.status()) return damagedTake();
    return cache;
}

}  // namespace kinetake
