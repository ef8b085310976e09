#pragma once

#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"
#include "model/io/files/json.h"
#include "model/platform/atomic_file.h"

namespace kinetake {

/// A binary glTF 2.0 file. Its description comes first but needs every frame's bounds, so room is left for
/// it.
class GltfFile {
public:
    GltfFile(AtomicFile& file, std::size_t room);

    /// Appends an entry to one of the description's lists, and gives its number.
    std::size_t add(const char* list, Json entry);
    /// These write the values at once. An accessor's `type` is such as "VEC2".
    std::size_t addView(std::span<const std::byte> bytes);
    Json accessorOf(std::span<const float> numbers, const char* type, std::size_t components);
    std::size_t addVectors(std::span<const Vec3f> vectors, bool withBounds = false);
    std::size_t addIndices(std::span<const VertexIndex> indices);
    Result<std::size_t> addMaterial(const Material& material, bool hasUvs);

    /// Every channel of the one animation has a value at each of these times.
    void setTimes(std::span<const float> seconds);
    /// Adds a node to the scene. With several poses, it is animated.
    std::size_t addNode(Json node, std::span<const Transform> poses = {});
    /// At the k-th time, the node's k-th morph target has all the weight.
    void playMorphTargets(std::size_t node);

    Status finish(const std::string& animationName);

    /// As many as three.js plays.
    static constexpr std::size_t mostDenseFrames = 1100;

private:
    void addChannel(std::size_t node, const char* path, std::size_t values);
    std::size_t addWeights();

    AtomicFile& file_;
    std::size_t room_, bufferBytes_ = 0, times_ = 0, timeCount_ = 0;
    std::optional<std::size_t> weights_;
    Json description_, animation_;
};

}  // namespace kinetake
