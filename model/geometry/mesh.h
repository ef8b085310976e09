#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <cmath>
#include "model/core/bytes.h"
#include "model/core/result.h"
#include "model/core/vec3.h"

namespace kinetake {

using VertexIndex = std::uint32_t;
using Triangle = std::array<VertexIndex, 3>;
using Edge = std::array<VertexIndex, 2>;
using Uv = std::array<float, 2>;

/// From a mesh's UVs to places in an image, where one repeat is the unit square and V runs up.
struct UvTransform {
    Uv uAxis{1, 0}, vAxis{0, 1}, offset{0, 0};

    /// Scales, rotates anticlockwise, and then shifts.
    static UvTransform from(Uv scale, float radians, Uv offset) {
        const float cosine = std::cos(radians), sine = std::sin(radians);
        return {{scale[0] * cosine, scale[0] * sine}, {-scale[1] * sine, scale[1] * cosine}, offset};
    }

    Uv operator()(Uv uv) const {
        return {uAxis[0] * uv[0] + vAxis[0] * uv[1] + offset[0],
                uAxis[1] * uv[0] + vAxis[1] * uv[1] + offset[1]};
    }
    friend bool operator==(const UvTransform&, const UvTransform&) = default;
};

struct Material {
    std::string name;
    Vec3 color{1, 1, 1};  ///< sRGB. It multiplies the texture.
    Bytes texture;        ///< The content of an image file, or empty. Its alpha makes holes.
    UvTransform uvTransform;
};

/// Triangles over shared vertices. UVs and materials belong to corners and faces, so seams cut nothing.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
    std::vector<Uv> cornerUvs;                     ///< Three for each triangle, or empty.
    std::vector<std::uint32_t> triangleMaterials;  ///< One for each triangle, or empty.
    std::vector<Material> materials;
};

struct MeshPart {
    std::string name;
    std::vector<std::uint32_t> triangles;  ///< Ascending numbers in the file's mesh.
};

struct Rig;

/// How a file's shape differs from what release 1.0 read, whose scenes may make up for it by hand.
struct ReadingCorrection {
    bool turnedUpright = false;  ///< From Z up to Y up.
    double scale = 1;

    friend bool operator==(const ReadingCorrection&, const ReadingCorrection&) = default;
};

/// Everything in a mesh file, in the file's own units, axes and vertex order.
struct MeshFile {
    Mesh mesh;
    std::vector<MeshPart> parts;
    std::shared_ptr<const Rig> rig;  ///< Null unless it has a skeleton or animation. `mesh` is its rest pose.
    std::vector<Edge> lines;         ///< Segments that are no faces, which importing takes for seams.
    ReadingCorrection correction;
};

/// The named parts (all, if none is named) as one mesh: the vertices that their faces use, in file order.
/// `sources` receives the number in the file of each of them.
Result<Mesh> selectParts(const MeshFile& file, std::span<const std::string> names,
                         std::vector<VertexIndex>* sources = nullptr);

}  // namespace kinetake
