#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/io/import/gltf_samplers.h"
#include "model/io/import/materials.h"

namespace kinetake {

/// A glTF 2 file rewritten in the subset that Assimp reads rightly, and the rest of what it says.
struct GltfSource {
    static constexpr const char* mainFile = "scene.gltf";

    struct Look {
        std::string name;
        TextureSource texture;
        UvTransform uvTransform;
    };

    std::map<std::string, std::string> files;
    std::map<std::string, Look> looks;  ///< By the name that its material has in `files`.
    GltfSamplers samplers;
    std::set<std::string> ignored;  ///< Extensions and features, as the specification names them.
    std::string unsupported;        ///< A required extension. If there is one, the rest is empty.
};

/// Nothing if the content is not glTF 2. For a damaged file it throws a `std::exception`.
std::optional<GltfSource> prepareGltf(
    std::string_view content, const std::function<Result<std::string>(const std::string&)>& readBuffer);

}  // namespace kinetake
