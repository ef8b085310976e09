#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/geometry/proximity.h"
#include "model/sim/solver.h"
#include "model/solvers/cloth/cloth_types.h"
#include "model/solvers/cloth/motion.h"
#include "model/solvers/cloth/partitions.h"
#include "model/solvers/cloth/sewing/sewing_plan.h"

namespace kinetake::cloth {

class ProxyBinding;

/// One cloth or garment.
struct Cloth {
    ObjectId id = sceneId;
    std::string name;
    bool selfCollision = true;
    ClothQuality quality = ClothQuality::Normal;
    std::shared_ptr<const Mesh> mesh;
    Transform transform;  ///< At time 0.
    std::vector<VertexIndex>
        vertexOf;  ///< The solver's number for each vertex of the mesh, or for its nearest.
    std::shared_ptr<const ProxyBinding> proxy;  ///< Null if the mesh itself is simulated.
    double mass = 0;
    double medianEdge = 0;
    double coarseEdge = 0;  ///< Of its coarse level; 0 if it has none.
    double thickness = 0;   ///< Of its thickest fabric.
    bool untangle = true, fit = false, hasStartShape = false;
    /// It has seams, or starts from an earlier drape. Its distances at time 0 are no guide to the gaps to
    /// keep.
    bool isSewn = false;
    bool startsFlat = false;  ///< Some of it has yet to be drawn round the body.

    /// The solver's numbers for a property's vertices; one that the mesh lacks is refused.
    Result<std::vector<VertexIndex>> verticesOf(const Indices& numbers) const;
    /// Of the mesh's vertices, from those of the solver's.
    std::vector<Vec3f> meshPositions(std::span<const Float4> positions) const;
};

struct ClothVertex {
    Vec3 rest;  ///< For the faces that have no rest shape of their own.
    Vec3 start;
    double mass = 0;
    std::uint32_t cloth = 0;
    bool pinned = false;
    VertexIndex component = 0;  ///< The lowest vertex that triangles connect it to.
    std::uint32_t fabric = 0;   ///< That of one of its faces.
};

/// A triangle's own rest shape, which need not fit its neighbours'.
struct RestShape {
    TriangleCorners corners;
    bool isFlat = false;  ///< It is cut from flat cloth, so its hinges rest at `folds`.
    /// In radians, at the edge opposite each corner. Positive turns the neighbour towards its normal.
    std::array<float, 3> folds{};
};

/// What a triangle is made of.
struct Face {
    static constexpr std::uint32_t noShape = ~0U;

    std::uint32_t fabric = 0;
    std::uint32_t shape = noShape;  ///< Its place in `Assembly::restShapes`.
    Vec3f warp;                     ///< A unit vector in its plane at rest.
};

/// Two vertices at a length: an edge of the mesh, or a stitch.
struct Link {
    Edge ends{};
    double length = 0;
};

/// A segment of an elastic, which only pulls.
struct Elastic {
    Edge ends{};
    double length = 0;
    double stiffness = 0;  ///< N/m
};

/// Every cloth of a scene as one mesh: welded, weighed, and numbered partition by partition.
struct Assembly {
    std::vector<Cloth> cloths;
    std::vector<Fabric> fabrics;
    std::vector<ClothVertex> vertices;
    std::vector<Triangle> triangles;  ///< Those that have an area.
    std::vector<Face> faces;          ///< By triangle.
    std::vector<RestShape> restShapes;
    std::vector<Link> edges;  ///< Of those triangles, each once, at the shorter of its faces' rest lengths.
    std::vector<float> edgeStrainLimits;
    std::vector<Link> stitches;  ///< With the edges of the triangles that have none.
    std::vector<Elastic> elastics;
    /// Sorted pairs of vertices whose triangles touch by design: across a seam of stitches with no length, or
    /// a triangle with next to no height. They count as neighbours in the mesh.
    std::vector<Edge> ties;
    SewingPlan sewing;
    SewingPhase phase;
    /// By vertex: the lowest vertex that it is to be joined to, and the least height of their triangles.
    std::vector<VertexIndex> sewnAs;
    std::vector<float> lowestHeights;
    Partitions partitions;
    double meanMass = 1;
    bool wasFitted = false;

    /// Numbers the vertices, and derives the edges and all else from the triangles.
    void finish();
    /// Makes one vertex of the two ends of each of these threads, and finishes it again.
    void join(std::span<const std::uint8_t> threads);

    /// Before any shrinkage.
    TriangleCorners cutCornersOf(std::size_t triangle) const;
    TriangleCorners restCornersOf(std::size_t triangle) const;
    /// Of the edge opposite this corner.
    double strainLimitOf(std::size_t triangle, std::size_t corner) const;
    bool areTied(std::span<const VertexIndex> some, std::span<const VertexIndex> others) const;
    /// Whether they have a vertex in common once every seam is closed.
    bool willMeet(std::span<const VertexIndex> some, std::span<const VertexIndex> others) const {
        const auto joined = [&](VertexIndex v) { return sewnAs[v]; };
        return std::ranges::find_first_of(some, others, {}, joined, joined) != some.end();
    }
    /// Takes the edges' lengths from the rest shape again, and those of the chosen stitches from the start.
    void measureLinks(FunctionRef<bool(VertexIndex)> stitchesAt);
    std::uint32_t edgeBetween(VertexIndex a, VertexIndex b) const;
    /// Of a grab or a pin. None if its target is a garment with no panel.
    Result<std::vector<VertexIndex>> verticesHeldBy(const Object& holder, const Scene& scene) const;

    const Fabric& fabricAt(VertexIndex vertex) const { return fabrics[vertices[vertex].fabric]; }
    const Fabric& fabricOf(std::size_t triangle) const { return fabrics[faces[triangle].fabric]; }
    const Cloth& clothOf(VertexIndex vertex) const { return cloths[vertices[vertex].cloth]; }
    /// The mean mass over this vertex's own; 0 for a pin.
    float inverseMassOf(VertexIndex vertex) const {
        return vertices[vertex].pinned ? 0 : static_cast<float>(meanMass / vertices[vertex].mass);
    }
    /// The numbers in `edges` of those that meet at a vertex.
    std::span<const std::uint32_t> edgesAt(VertexIndex vertex) const {
        return std::span(edgesByVertex).subspan(firstEdge[vertex], firstEdge[vertex + 1] - firstEdge[vertex]);
    }

    std::vector<std::uint32_t> firstEdge, edgesByVertex;
};

/// A stitch or a triangle's height under this (m) holds its two sides in touch.
inline constexpr double longestTie = 1e-4;

double leastHeightOf(const TriangleCorners& corners);
/// Whether it has a usable normal.
bool hasArea(const TriangleCorners& corners);

/// Each edge once, sorted, with its lower vertex first.
std::vector<Edge> distinctEdges(std::span<const Triangle> triangles);

}  // namespace kinetake::cloth
