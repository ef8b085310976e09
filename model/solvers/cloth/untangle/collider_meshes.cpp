#include "model/solvers/cloth/untangle/collider_meshes.h"

#include <numeric>

#include "model/geometry/mesh_shells.h"
#include "model/geometry/weld.h"
#include "model/sim/collision_surface.h"

namespace kinetake::cloth {
namespace {

/// A dress form that is open at the neck, arms and hips is a solid. A box with no lid is a sheet.
constexpr double mostOpennessOfSolid = 0.18;
constexpr double leastOpennessOfContainer = 0.01;

}  // namespace

ColliderMeshes::ColliderMeshes(const Bodies& bodies, const Motion& motion)
    : bodies_(bodies), meshOf_(motion.end.size(), ~0U), welded_(motion.end.size()) {
    for (std::uint32_t index = 0; index < bodies.all().size(); ++index) {
        if (!bodies.all()[index].triangles.empty()) addCollider(index, motion);
    }
    listFans();
}

void ColliderMeshes::addCollider(std::uint32_t index, const Motion& motion) {
    const Body& body = bodies_.all()[index];
    const VertexIndex first = body.kinematicVertices.front();
    const std::vector<Vec3>& points = body.surface->mesh->vertices;
    const std::vector<VertexIndex> welded = weldRepresentatives(points, 0);
    for (std::size_t v = 0; v < welded.size(); ++v) welded_[first + v] = first + welded[v];
    std::vector<Triangle> own = body.triangles;
    for (Triangle& triangle : own) triangle = {triangle[0] - first, triangle[1] - first, triangle[2] - first};
    const std::vector<MeshShell> shells = orientedShells(points, own, welded);
    const bool mirrored = body.surface->transformAt(0).linear().determinant() < 0;

    for (const bool solid : {false, true}) {
        std::vector<Triangle> triangles;
        const MeshShell* largest = nullptr;
        for (const MeshShell& shell : shells) {
            if (solid != (shell.openness < mostOpennessOfSolid && !body.surface->isSheet)) continue;
            if (!largest || shell.triangles.size() > largest->triangles.size()) largest = &shell;
            for (const auto& [a, b, c] : shell.triangles)
                triangles.push_back({first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)});
        }
        if (!largest) continue;
        for (const Triangle& triangle : triangles) {
            for (const VertexIndex vertex : triangle)
                meshOf_[vertex] = static_cast<std::uint32_t>(meshes_.size());
        }
        meshes_.push_back({index, TriangleBvh(triangles, motion.end), solid,
                           largest->wasInsideOut || largest->openness > leastOpennessOfContainer,
                           largest->triangles.size() < triangles.size()});
    }
}

void ColliderMeshes::listFans() {
    const auto forEachCorner = [&](const auto& visit) {
        for (const ColliderMesh& mesh : meshes_) {
            if (!mesh.isSolid) continue;
            for (const Triangle& triangle : mesh.bvh.triangles()) {
                for (const VertexIndex vertex : triangle) visit(welded_[vertex], triangle);
            }
        }
    };
    firstOfFan_.assign(welded_.size() + 1, 0);
    forEachCorner([&](VertexIndex vertex, const Triangle&) { ++firstOfFan_[vertex]; });
    std::partial_sum(firstOfFan_.begin(), firstOfFan_.end(), firstOfFan_.begin());
    fans_.resize(firstOfFan_.back());
    forEachCorner(
        [&](VertexIndex vertex, const Triangle& triangle) { fans_[--firstOfFan_[vertex]] = triangle; });
}

void ColliderMeshes::refit(Team& team, std::size_t mesh, bool withDipoles) {
    ColliderMesh& stale = meshes_[mesh];
    const std::uint64_t revision = bodies_.all()[stale.body].revision;
    if ((withDipoles ? stale.dipolesAt : stale.boxesAt) == revision) return;
    stale.bvh.refit(team, withDipoles);
    stale.boxesAt = revision;
    if (withDipoles) stale.dipolesAt = revision;
}

Vec3f ColliderMeshes::normalAt(VertexIndex vertex, std::span<const Float4> points) const {
    Vec3f sum;
    for (std::uint32_t k = firstOfFan_[welded_[vertex]]; k < firstOfFan_[welded_[vertex] + 1]; ++k) {
        const auto& [a, b, c] = fans_[k];
        sum += normalized(cross(points[b].xyz - points[a].xyz, points[c].xyz - points[a].xyz));
    }
    return normalized(sum);
}

}  // namespace kinetake::cloth
