#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include <optional>
#include <span>
#include "model/core/result.h"

namespace kinetake {

/// A URI's bytes if it is a data URI.
std::optional<std::string> embeddedData(const std::string& uri);
/// The path that a relative URI names.
std::string pathOfUri(const std::string& uri);

/// The binary data of a glTF file. For a damaged one it throws a `std::exception`, as the JSON library does.
class GltfBuffers {
public:
    using Reader = std::function<Result<std::string>(const std::string& path)>;

    /// Reads every buffer, and names each in `gltf` as `fileName` does. `binary` is a GLB file's own.
    GltfBuffers(nlohmann::json& gltf, std::string binary, const Reader& read);

    static std::string fileName(std::size_t buffer) { return std::to_string(buffer) + ".bin"; }

    std::string_view view(std::size_t number) const;
    /// Rewrites an accessor of integers, or a sparse one, as plain floats.
    void makeFloats(std::size_t accessor);
    /// Stores the numbers, and gives an accessor of `count` elements for them.
    nlohmann::json addFloats(std::span<const float> numbers, const std::string& type, std::size_t count);
    std::vector<std::string> take();

private:
    std::vector<double> numbersOf(const nlohmann::json& place, int componentType, std::size_t count,
                                  std::size_t width) const;

    nlohmann::json& gltf_;
    std::vector<std::string> buffers_;  ///< The last one receives the floats.
};

}  // namespace kinetake
