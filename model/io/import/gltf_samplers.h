#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>

namespace kinetake {

/// The interpolation of each channel of a glTF file, which Assimp 5.2 drops.
class GltfSamplers {
public:
    enum class Interpolation { Linear, Step, CubicSpline };

    GltfSamplers() = default;
    /// From a whole ".gltf" or ".glb" file. What it can't make sense of counts as linear.
    explicit GltfSamplers(std::string_view file);

    /// `path` is "translation", "rotation", "scale" or "weights", and nodes are named as Assimp names them.
    Interpolation of(unsigned animation, const std::string& node, const std::string& path) const;

private:
    std::map<std::tuple<unsigned, std::string, std::string>, Interpolation> unusual_;
};

}  // namespace kinetake
