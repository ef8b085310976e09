#pragma once

#include <nlohmann/json.hpp>
#include <numbers>
#include <string>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake::test {

/// A glTF strip along +X, 2 m long, whose far end follows the bone "elbow" at x = 1. The clip "bend" turns
/// that a quarter about Z in a second, and "swell" lifts the first vertex by a morph target.
class ArmFile {
public:
    ArmFile() {
        const float half = std::numbers::sqrt2_v<float> / 2;
        nlohmann::json primitive;
        primitive["attributes"] = {
            {"POSITION", add<float>({0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 2, 0, 0, 2, 0, 1}, "VEC3", 3)},
            {"JOINTS_0",
             add<std::uint16_t>({0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0},
                                "VEC4", 4)},
            {"WEIGHTS_0",
             add<float>({1, 0, 0, 0, 1, 0, 0, 0, .5, .5, 0, 0, .5, .5, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4",
                        4)}};
        primitive["indices"] = add<std::uint16_t>({0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5}, "SCALAR", 1);
        std::vector<float> lift(18);
        lift[1] = 1;
        primitive["targets"][0]["POSITION"] = add(lift, "VEC3", 3);
        gltf["meshes"][0] = {{"primitives", {primitive}}, {"weights", {0}}};
        gltf["skins"][0] = {
            {"joints", {1, 2}},
            {"inverseBindMatrices", add<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,  0, 0, 1,
                                                1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1},
                                               "MAT4", 16)}};
        gltf["nodes"] = {{{"name", "arm"}, {"mesh", 0}, {"skin", 0}},
                         {{"name", "shoulder"}, {"children", {2}}},
                         {{"name", "elbow"}, {"translation", {1, 0, 0}}}};
        gltf["scenes"][0]["nodes"] = {0, 1};
        gltf["asset"]["version"] = "2.0";
        addClip("bend", 2, "rotation", add<float>({0, 0, 0, 1, 0, 0, half, half}, "VEC4", 4));
        addClip("swell", 0, "weights", add<float>({0, 1}, "SCALAR", 1));
    }

    /// With keys at 0 and 1 s.
    void addClip(const char* name, int node, const char* path, std::size_t values) {
        nlohmann::json clip{{"name", name}};
        clip["samplers"][0] = {{"input", add<float>({0, 1}, "SCALAR", 1)}, {"output", values}};
        clip["channels"][0] = {{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
        gltf["animations"].push_back(clip);
    }

    /// Gives the accessor's number.
    template <class T>
    std::size_t add(const std::vector<T>& numbers, const char* type, std::size_t width) {
        constexpr int unsignedShort = 5123, floating = 5126;
        const std::size_t number = gltf["accessors"].size(), bytes = numbers.size() * sizeof(T);
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes}});
        gltf["accessors"].push_back({{"bufferView", number},
                                     {"componentType", sizeof(T) == 2 ? unsignedShort : floating},
                                     {"count", numbers.size() / width},
                                     {"type", type}});
        buffer_.append(reinterpret_cast<const char*>(numbers.data()), bytes);
        return number;
    }

    std::string glb() {
        gltf["buffers"][0]["byteLength"] = buffer_.size();
        std::string text = gltf.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t number) {
            return std::string(reinterpret_cast<const char*>(&number), 4);
        };
        return "glTF" + word(2) + word(28 + text.size() + buffer_.size()) + word(text.size()) + "JSON" +
               text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
    }

    nlohmann::json gltf;

private:
    std::string buffer_;
};

}  // namespace kinetake::test
