#pragma once

#include <vector>

#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/collision/triangle_bvh.h"

namespace kinetake::cloth {

/// The shells of a collider that have an inside, or those that have none.
struct ColliderMesh {
    std::uint32_t body = 0;
    TriangleBvh bvh;
    /// Its triangles face outward. Otherwise it is a sheet, such as a table top, with two equal sides.
    bool isSolid = false;
    /// Its largest shell has an opening or was modelled inside out, as a basket or a room is.
    bool mayBeContainer = false;
    bool hasManyShells = false;
    /// The `Body::revision` that the BVH's boxes and dipoles were last fitted to.
    std::uint64_t boxesAt = ~0ULL, dipolesAt = ~0ULL;
};

/// The mesh colliders, as they stand in `Motion::end`.
class ColliderMeshes {
public:
    ColliderMeshes(const Bodies& bodies, const Motion& motion);

    std::span<const ColliderMesh> all() const { return meshes_; }
    /// Does nothing if the collider has not moved.
    void refit(Team& team, std::size_t mesh, bool withDipoles);
    void makeHollow(std::size_t mesh) { meshes_[mesh].isSolid = false; }

    bool isOnSolid(VertexIndex vertex) const {
        const std::uint32_t mesh = meshOf_[vertex];
        return mesh < meshes_.size() && meshes_[mesh].isSolid;
    }
    /// The outward normal at a vertex of a solid, at these positions.
    Vec3f normalAt(VertexIndex vertex, std::span<const Float4> points) const;

private:
    void addCollider(std::uint32_t index, const Motion& motion);
    void listFans();

    const Bodies& bodies_;
    std::vector<ColliderMesh> meshes_;
    std::vector<std::uint32_t> meshOf_;  ///< By vertex.
    std::vector<VertexIndex> welded_;    ///< By vertex: the one that stands for all at its place.
    /// The triangles of solids round each welded vertex.
    std::vector<std::uint32_t> firstOfFan_;
    std::vector<Triangle> fans_;
};

}  // namespace kinetake::cloth
