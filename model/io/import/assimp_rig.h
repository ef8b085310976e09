#pragma once

#include <assimp/scene.h>

#include <map>
#include <string>
#include <vector>

#include "model/animation/rig.h"
#include "model/io/import/gltf_samplers.h"

namespace kinetake {

/// What a file says of its animation that is not played as it says.
struct RigShortfalls {
    std::uint32_t splineChannels = 0;   ///< Played in straight lines between their keys.
    std::uint32_t unknownChannels = 0;  ///< They name no node, or are of a kind that is not read.
};

/// Makes a Rig of an Assimp scene. Every node becomes a bone, and a mesh without a skin follows its node.
class RigBuilder {
public:
    /// `toMetres` lies above the root node.
    RigBuilder(const aiScene& scene, const aiMatrix4x4& toMetres, const std::string& extension);

    /// Whether the scene has anything for a rig to do.
    static bool isNeeded(const aiScene& scene);

    /// Appends the mesh's vertices as corners. Gives whether its rest pose mirrors it.
    bool addMesh(const aiNode& node, const aiMatrix4x4& world, const aiMesh& mesh);
    /// Of all the corners so far, keeps these, which ascend, as the vertices.
    Rig finish(std::span<const VertexIndex> corners, const GltfSamplers& samplers, RigShortfalls& shortfalls);

private:
    void addBones(const aiMatrix4x4& toMetres);
    void restInBindPose();
    std::uint32_t jointFor(std::uint32_t bone, const Transform& inverseBind);
    void addMorphTargets(const aiNode& node, const aiMesh& mesh, VertexIndex firstCorner);
    AnimationClip clipOf(unsigned number, const GltfSamplers& samplers, RigShortfalls& shortfalls) const;
    bool addMorphChannels(const aiMeshMorphAnim& source, double ticksPerSecond, AnimationClip& clip) const;

    const aiScene& scene_;
    bool isGltf_;
    Rig rig_;
    RigPose filePose_;  ///< As the nodes stand in the file, which is where a clip leaves those that it skips.
    std::vector<Transform> restBones_;
    std::map<const aiNode*, std::uint32_t> boneOfNode_;
    std::map<std::string, std::uint32_t> boneOfName_;
    std::multimap<std::uint32_t, std::uint32_t> jointsOfBone_;
    /// By the name of a node or a mesh, and then by their place in the file's list.
    std::map<std::string, std::vector<std::uint32_t>> morphTargetsOfName_;
    std::map<const aiNode*, std::vector<std::uint32_t>> morphTargetsOfNode_;
};

}  // namespace kinetake
