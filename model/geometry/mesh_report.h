#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "model/core/units.h"
#include "model/geometry/aabb.h"
#include "model/geometry/mesh.h"

namespace kinetake {

enum class MeshDefect {
    ZeroArea,          ///< Faces.
    Sliver,            ///< Faces with an angle under 5°.
    RepeatedFace,      ///< Faces on the same three vertices as an earlier one.
    NonManifoldEdge,   ///< Edges with more than two faces.
    ClashingWinding,   ///< Edges whose two faces point to opposite sides.
    LoosePanel,        ///< ConnectedComponents beyond the largest, which nothing joins to it.
    Weldable,          ///< Vertices that `suggestedWeld` would join to another.
    SelfIntersection,  ///< Pairs of faces that touch or cross at rest.
};

struct MeshFinding {
    MeshDefect defect = MeshDefect::ZeroArea;
    std::size_t count = 0;
    std::vector<std::uint32_t> triangles;  ///< Those involved, ascending, to highlight.
    Vec3 place;                            ///< Of the first case, to look at.

    /// For scripts: "zero_area", "sliver" and so on.
    std::string name() const;
    /// What it is and how many, as a short line.
    Message summary() const;
    /// What it does to cloth and what helps, as a sentence.
    Message advice() const;
};

struct MeshReport {
    Aabb bounds;
    std::uint32_t pieces = 0;
    /// A distance that would close its open seams, in the mesh's units; 0 if it has none.
    double suggestedWeld = 0;
    std::vector<MeshFinding> findings;  ///< Only what was found, in the order of MeshDefect.
};

/// What is odd about a mesh once vertices within `weld` are joined; 0 joins none.
MeshReport reportOn(const Mesh& mesh, double weld = 0);

/// The unit that makes something of this size, as a file gives it, most like a garment or a prop.
LengthUnit guessUnits(const Aabb& bounds);

}  // namespace kinetake
