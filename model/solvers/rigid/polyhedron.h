#pragma once

#include "model/geometry/bvh.h"
#include "model/geometry/mesh.h"

#include <span>
#include <vector>

namespace kinetake::rigid {

/// A mesh as collision detection needs it: welded, wound outward, with a BVH for each kind of feature.
class Polyhedron {
public:
    /// A convex edge that is sharp enough to touch other edges.
    struct Crease {
        Edge ends{};
        Edge wings{};  ///< The third corner of each face beside it.
    };

    explicit Polyhedron(const Mesh& mesh);

    /// These two reach from -1 to 1 on each axis.
    static const Polyhedron& box();
    static const Polyhedron& cylinder();

    /// Makes it deform, from the first points to the second.
    void sweep(std::vector<Vec3> from, std::vector<Vec3> to);

    std::vector<Vec3> points;
    std::vector<Vec3> displacements;  ///< Over the sweep; empty if it is rigid.
    std::vector<Triangle> triangles;
    std::vector<bool> isTwoSided;                      ///< By triangle: its shell encloses nothing.
    std::vector<bool> isInValley;                      ///< By vertex: a concave edge ends there.
    std::vector<std::vector<VertexIndex>> neighbours;  ///< By vertex.
    std::vector<Crease> creases;
    Bvh vertexTree, triangleTree, creaseTree;

private:
    void findCreases();
    /// Of vertices, triangles and creases.
    std::array<std::vector<Aabb>, 3> featureBounds() const;
};

/// A shell whose holes are more than this part of its area has no inside.
inline constexpr double mostOpenSolid = 0.15;

}  // namespace kinetake::rigid
