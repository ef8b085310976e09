#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/core/bytes.h"
#include "model/core/result.h"
#include "model/core/vec3.h"

namespace kinetake {

using VertexIndex = std::uint32_t;
using Triangle = std::array<VertexIndex, 3>;
using Edge = std::array<VertexIndex, 2>;
using Uv = std::array<float, 2>;

struct Material {
    std::string name;
    Vec3 color{1, 1, 1};  ///< sRGB
    Bytes texture;        ///< The content of an image file, or empty.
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

/// Everything in a mesh file, in the file's own units, axes and vertex order.
struct MeshFile {
    Mesh mesh;
    std::vector<MeshPart> parts;
    std::shared_ptr<const Rig> rig;  ///< Null unless it has a skeleton or animation. `mesh` is its rest pose.
    std::vector<Edge> lines;         ///< Segments that are no faces, which importing takes for seams.
};

/// The named parts (all, if none is named) as one mesh: the vertices that their faces use, in file order.
/// `sources` receives the number in the file of each of them.
Result<Mesh> selectParts(const MeshFile& file, std::span<const std::string> names,
                         std::vector<VertexIndex>* sources = nullptr);

}  // namespace kinetake
