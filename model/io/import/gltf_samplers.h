#pragma once

#include <map>
#include <string>
#include <tuple>

namespace kinetake {

/// The interpolation of each channel of a glTF file, which Assimp 5.2 drops.
struct GltfSamplers {
    enum class Interpolation { Linear, Step, CubicSpline };

    /// `path` is "translation", "rotation", "scale" or "weights", and nodes are named as Assimp names them.
    Interpolation of(unsigned animation, const std::string& node, const std::string& path) const {
        const auto found = notLinear.find({animation, node, path});
        return found == notLinear.end() ? Interpolation::Linear : found->second;
    }

    std::map<std::tuple<unsigned, std::string, std::string>, Interpolation> notLinear;
};

}  // namespace kinetake
