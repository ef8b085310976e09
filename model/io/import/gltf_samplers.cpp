#include "model/io/import/gltf_samplers.h"

#include <cstring>
#include <nlohmann/json.hpp>

namespace kinetake {

GltfSamplers::GltfSamplers(std::string_view file) {
    // A binary file's JSON is its first chunk, after a header of 12 bytes and the chunk's length and type.
    constexpr std::size_t lengthOffset = 12, textOffset = 20;
    if (file.starts_with("glTF") && file.size() >= textOffset) {
        std::uint32_t length = 0;
        std::memcpy(&length, file.data() + lengthOffset, sizeof length);
        file = file.substr(textOffset, length);
    }
    try {
        const auto gltf = nlohmann::json::parse(file);
        unsigned number = 0;
        for (const auto& animation : gltf.at("animations")) {
            for (const auto& channel : animation.at("channels")) {
                const auto& target = channel.at("target");
                const std::string kind = animation.at("samplers")
                                             .at(channel.at("sampler").get<std::size_t>())
                                             .value("interpolation", "LINEAR");
                if (kind == "LINEAR" || !target.contains("node")) continue;
                const auto node = target["node"].get<std::size_t>();
                std::string name = gltf.at("nodes").at(node).value("name", "");
                if (name.empty()) name = "nodes[" + std::to_string(node) + ']';
                unusual_[{number, name, target.value("path", "")}] =
                    kind == "STEP" ? Interpolation::Step : Interpolation::CubicSpline;
            }
            ++number;
        }
    } catch (const nlohmann::json::exception&) {
        // Assimp judges the file.
    }
}

GltfSamplers::Interpolation GltfSamplers::of(unsigned animation, const std::string& node,
                                             const std::string& path) const {
    const auto found = unusual_.find({animation, node, path});
    return found == unusual_.end() ? Interpolation::Linear : found->second;
}

}  // namespace kinetake
