#include "model/io/import/assimp_rig.h"

#include <set>

#include "model/core/units.h"

namespace kinetake {
namespace {

using ChannelTarget = AnimationChannel::Target;

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Transform transformOf(const aiMatrix4x4& matrix) {
    Transform transform;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) transform(row, column) = matrix[row][column];
    }
    return transform;
}

/// A shear is lost.
BonePose decomposed(const Transform& transform) {
    Eigen::Matrix3d rotation = transform.linear();
    Eigen::Vector3d scale = rotation.colwise().norm();
    if (rotation.determinant() < 0) scale.x() = -scale.x();
    rotation = scale.cwiseAbs().minCoeff() > 0 ? Eigen::Matrix3d(rotation * scale.cwiseInverse().asDiagonal())
                                               : Eigen::Matrix3d::Identity();
    return {transform.origin(), Eigen::Quaterniond(rotation).normalized(), fromEigen(scale)};
}

void appendValue(std::vector<double>& values, Vec3 vector) {
    values.insert(values.end(), {vector.x, vector.y, vector.z});
}

void appendValue(std::vector<double>& values, const Eigen::Quaterniond& rotation) {
    values.insert(values.end(), {rotation.x(), rotation.y(), rotation.z(), rotation.w()});
}

void appendValue(std::vector<double>& values, const aiVector3D& vector) {
    appendValue(values, vectorOf(vector));
}

void appendValue(std::vector<double>& values, const aiQuaternion& rotation) {
    appendValue(values, Eigen::Quaterniond(rotation.w, rotation.x, rotation.y, rotation.z).normalized());
}

/// Keys that are out of order are left out.
template <class Key>
AnimationChannel channelOf(ChannelTarget target, std::uint32_t bone, std::span<Key> keys,
                           double ticksPerSecond) {
    AnimationChannel channel{target, bone};
    for (const Key& key : keys) {
        const double seconds = key.mTime / ticksPerSecond;
        if (!channel.times.empty() && seconds <= channel.times.back()) continue;
        channel.times.push_back(seconds);
        appendValue(channel.values, key.mValue);
    }
    return channel;
}

template <class T>
AnimationChannel constantChannel(ChannelTarget target, std::uint32_t bone, const T& value) {
    AnimationChannel channel{.target = target, .index = bone, .times = {0}};
    appendValue(channel.values, value);
    return channel;
}

/// Most of a clip's channels never move, and exporters key them at every frame.
void dropRepeatedKeys(AnimationChannel& channel) {
    const auto width = static_cast<std::ptrdiff_t>(channel.width());
    if (!std::equal(channel.values.begin() + width, channel.values.end(), channel.values.begin())) return;
    channel.times.resize(1);
    channel.values.resize(channel.width());
}

}  // namespace

RigBuilder::RigBuilder(const aiScene& scene, const aiMatrix4x4& toMetres, const std::string& extension)
    : scene_(scene), isGltf_(extension == ".glb" || extension == ".gltf") {
    addBones(toMetres);
    filePose_ = rig_.rest;
    // An FBX file's nodes stand in whatever pose was on show when it was saved.
    if (extension == ".fbx") restInBindPose();
    restBones_ = rig_.boneTransforms(rig_.rest);
}

bool RigBuilder::isNeeded(const aiScene& scene) {
    return scene.HasAnimations() ||
           std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), [](const aiMesh* mesh) {
               return mesh->HasBones() || mesh->mNumAnimMeshes > 0;
           });
}

void RigBuilder::addBones(const aiMatrix4x4& toMetres) {
    rig_.bones.emplace_back();
    rig_.rest.bones.push_back(decomposed(transformOf(toMetres)));
    for (std::vector<const aiNode*> waiting{scene_.mRootNode}; !waiting.empty();) {
        const aiNode& node = *waiting.back();
        waiting.pop_back();
        const auto bone = static_cast<std::uint32_t>(rig_.bones.size());
        const std::uint32_t parent = &node == scene_.mRootNode ? 0 : boneOfNode_.at(node.mParent);
        boneOfNode_[&node] = bone;
        boneOfName_.emplace(node.mName.C_Str(), bone);
        rig_.bones.push_back({node.mName.C_Str(), static_cast<std::int32_t>(parent)});
        rig_.rest.bones.push_back(decomposed(transformOf(node.mTransformation)));
        for (unsigned k = node.mNumChildren; k-- > 0;) waiting.push_back(node.mChildren[k]);
    }
}

void RigBuilder::restInBindPose() {
    std::vector<Transform> world = rig_.boneTransforms(filePose_);
    // In the order of the bones, so that the outcome does not depend on addresses.
    std::map<std::uint32_t, const aiNode*> nodes;
    for (const auto& [node, bone] : boneOfNode_) nodes[bone] = node;
    std::map<std::uint32_t, Transform> bound;
    for (const auto& [owner, node] : nodes) {
        for (const unsigned number : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& mesh = *scene_.mMeshes[number];
            for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
                const auto found = boneOfName_.find(bone->mName.C_Str());
                const Transform inWorld = world[owner] * transformOf(bone->mOffsetMatrix).inverse();
                if (found != boneOfName_.end() && inWorld.matrix().allFinite())
                    bound.emplace(found->second, inWorld);
            }
        }
    }
    const std::vector<Transform> asSaved = world;
    for (std::uint32_t bone = 1; bone < rig_.bones.size(); ++bone) {
        const std::int32_t parent = rig_.bones[bone].parent;
        const auto found = bound.find(bone);
        if (found == bound.end()) {
            world[bone] = world[parent] * asSaved[parent].inverse() * asSaved[bone];
        } else {
            world[bone] = found->second;
            rig_.rest.bones[bone] = decomposed(world[parent].inverse() * world[bone]);
        }
    }
}

std::uint32_t RigBuilder::jointFor(std::uint32_t bone, const Transform& inverseBind) {
    for (auto [known, end] = jointsOfBone_.equal_range(bone); known != end; ++known) {
        if (rig_.joints[known->second].inverseBind == inverseBind) return known->second;
    }
    rig_.joints.push_back({bone, inverseBind});
    jointsOfBone_.emplace(bone, rig_.skin.jointCount);
    return rig_.skin.jointCount++;
}

bool RigBuilder::addMesh(const aiNode& node, const aiMatrix4x4& world, const aiMesh& mesh) {
    // Far less than shows, and enough to stay above zero as a float.
    constexpr float leastWeight = 1e-8F;
    std::vector<std::vector<SkinInfluence>> weights(mesh.mNumVertices);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto found = boneOfName_.find(bone->mName.C_Str());
        if (found == boneOfName_.end()) continue;
        const std::uint32_t joint = jointFor(found->second, transformOf(bone->mOffsetMatrix));
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mWeight > leastWeight && weight.mVertexId < weights.size())
                weights[weight.mVertexId].push_back({joint, weight.mWeight});
        }
    }
    std::optional<std::uint32_t> ownJoint;
    const auto firstCorner = static_cast<VertexIndex>(rig_.skin.bindVertices.size());
    for (unsigned v = 0; v < mesh.mNumVertices; ++v) {
        if (weights[v].empty() && !ownJoint) {
            // It makes up for any shear that the bones have lost. A node scaled to nothing has no inverse.
            const std::uint32_t bone = boneOfNode_.at(&node);
            const Transform remainder = restBones_[bone].inverse() * transformOf(world);
            ownJoint = jointFor(bone, remainder.matrix().allFinite() ? remainder : Transform());
        }
        if (weights[v].empty()) weights[v].push_back({*ownJoint, 1});
        rig_.skin.addVertex(vectorOf(mesh.mVertices[v]), weights[v]);
    }
    addMorphTargets(node, mesh, firstCorner);
    if (weights.empty()) return false;
    const SkinJoint& joint = rig_.joints[weights[0][0].joint];
    return (restBones_[joint.bone] * joint.inverseBind).linear().determinant() < 0;
}

void RigBuilder::addMorphTargets(const aiNode& node, const aiMesh& mesh, VertexIndex firstCorner) {
    // Assimp splits a mesh by material, and each part has the whole list of targets.
    std::vector<std::uint32_t>& targets = morphTargetsOfNode_[&node];
    for (unsigned k = 0; k < mesh.mNumAnimMeshes; ++k) {
        const aiAnimMesh& shape = *mesh.mAnimMeshes[k];
        if (k == targets.size()) {
            targets.push_back(static_cast<std::uint32_t>(rig_.skin.morphTargets.size()));
            rig_.skin.morphTargets.emplace_back();
            // For other formats Assimp gives 1 where the file says 0.
            rig_.rest.morphWeights.push_back(isGltf_ ? shape.mWeight : 0);
        }
        MorphTarget& target = rig_.skin.morphTargets[targets[k]];
        for (unsigned v = 0; shape.HasPositions() && v < std::min(shape.mNumVertices, mesh.mNumVertices);
             ++v) {
            if (shape.mVertices[v] == mesh.mVertices[v]) continue;
            target.vertices.push_back(firstCorner + v);
            target.offsets.push_back(vectorOf(shape.mVertices[v] - mesh.mVertices[v]).as<float>());
        }
    }
    if (targets.empty()) return;
    morphTargetsOfName_.emplace(mesh.mName.C_Str(), targets);
    morphTargetsOfName_[node.mName.C_Str()] = targets;
}

bool RigBuilder::addMorphChannels(const aiMeshMorphAnim& source, double ticksPerSecond,
                                  AnimationClip& clip) const {
    // For FBX, Assimp appends "*" and the geometry's number to the node's name.
    const std::string name = source.mName.C_Str();
    auto found = morphTargetsOfName_.find(name);
    if (found == morphTargetsOfName_.end()) found = morphTargetsOfName_.find(name.substr(0, name.rfind('*')));
    if (found == morphTargetsOfName_.end()) return false;
    std::map<std::uint32_t, AnimationChannel> channels;
    for (const aiMeshMorphKey& key : std::span(source.mKeys, source.mNumKeys)) {
        for (unsigned k = 0; k < key.mNumValuesAndWeights; ++k) {
            if (key.mValues[k] >= found->second.size()) continue;
            const std::uint32_t target = found->second[key.mValues[k]];
            AnimationChannel& channel =
                channels.try_emplace(target, AnimationChannel{ChannelTarget::MorphWeight, target})
                    .first->second;
            const double seconds = key.mTime / ticksPerSecond;
            if (!channel.times.empty() && seconds <= channel.times.back()) continue;
            channel.times.push_back(seconds);
            channel.values.push_back(key.mWeights[k]);
        }
    }
    for (auto& [target, channel] : channels) clip.channels.push_back(std::move(channel));
    return true;
}

AnimationClip RigBuilder::clipOf(unsigned number, const GltfSamplers& samplers,
                                 RigShortfalls& shortfalls) const {
    constexpr double assimpDefaultRate = 25;
    const aiAnimation& source = *scene_.mAnimations[number];
    const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : assimpDefaultRate;
    AnimationClip clip{source.mName.C_Str()};
    const auto interpolateFrom = [&](std::size_t first, const aiString& node, const char* path) {
        const GltfSamplers::Interpolation kind = samplers.of(number, node.C_Str(), path);
        shortfalls.splineChannels += kind == GltfSamplers::Interpolation::CubicSpline;
        for (AnimationChannel& channel : std::span(clip.channels).subspan(first))
            channel.stepped = kind == GltfSamplers::Interpolation::Step;
    };
    std::set<std::uint32_t> keyed;
    for (const aiNodeAnim* keys : std::span(source.mChannels, source.mNumChannels)) {
        const auto found = boneOfName_.find(keys->mNodeName.C_Str());
        shortfalls.unknownChannels += found == boneOfName_.end();
        if (found == boneOfName_.end()) continue;
        const auto add = [&](ChannelTarget target, const char* path, auto list) {
            if (list.empty()) return;
            clip.channels.push_back(channelOf(target, found->second, list, rate));
            interpolateFrom(clip.channels.size() - 1, keys->mNodeName, path);
        };
        add(ChannelTarget::Translation, "translation",
            std::span(keys->mPositionKeys, keys->mNumPositionKeys));
        add(ChannelTarget::Rotation, "rotation", std::span(keys->mRotationKeys, keys->mNumRotationKeys));
        add(ChannelTarget::Scale, "scale", std::span(keys->mScalingKeys, keys->mNumScalingKeys));
        keyed.insert(found->second);
    }
    for (const aiMeshMorphAnim* keys : std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
        const std::size_t first = clip.channels.size();
        shortfalls.unknownChannels += !addMorphChannels(*keys, rate, clip);
        interpolateFrom(first, keys->mName, "weights");
    }
    shortfalls.unknownChannels += source.mNumMeshChannels;

    // An FBX take may start anywhere on its author's timeline, and Assimp leaves its keys there.
    double first = infinity;
    for (const AnimationChannel& channel : clip.channels) {
        if (channel.times.size() > 1) first = std::min(first, channel.times.front());
    }
    const double start = isGltf_ || first == infinity ? 0 : first;
    for (AnimationChannel& channel : clip.channels) {
        for (double& time : channel.times) time -= start;
        clip.seconds = std::max(clip.seconds, channel.times.back());
        dropRepeatedKeys(channel);
    }
    for (std::uint32_t bone = 0; bone < rig_.bones.size(); ++bone) {
        const BonePose &saved = filePose_.bones[bone], &rest = rig_.rest.bones[bone];
        if (keyed.contains(bone) || (saved.translation == rest.translation && saved.scale == rest.scale &&
                                     saved.rotation.coeffs() == rest.rotation.coeffs()))
            continue;
        clip.channels.push_back(constantChannel(ChannelTarget::Translation, bone, saved.translation));
        clip.channels.push_back(constantChannel(ChannelTarget::Rotation, bone, saved.rotation));
        clip.channels.push_back(constantChannel(ChannelTarget::Scale, bone, saved.scale));
    }
    return clip;
}

Rig RigBuilder::finish(std::span<const VertexIndex> corners, const GltfSamplers& samplers,
                       RigShortfalls& shortfalls) {
    rig_.skin = rig_.skin.selected(corners);
    for (unsigned k = 0; k < scene_.mNumAnimations; ++k) {
        AnimationClip clip = clipOf(k, samplers, shortfalls);
        if (!clip.channels.empty()) rig_.clips.push_back(std::move(clip));
    }
    return std::move(rig_);
}

}  // namespace kinetake
