#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/sim/solver.h"
#include "model/solvers/cloth/cloth_types.h"
#include "model/solvers/cloth/partitions.h"

namespace kinetake::cloth {

/// One cloth object.
struct Cloth {
    ObjectId id = sceneId;
    std::string name;
    Fabric fabric{};
    bool selfCollision = true;
    ClothQuality quality = ClothQuality::Normal;
    std::shared_ptr<const Mesh> mesh;
    Transform transform;                ///< At time 0.
    std::vector<VertexIndex> vertexOf;  ///< The solver's number for each vertex of the mesh.
    double mass = 0;
    double medianEdge = 0;
    /// Its `damping` is set, and acts on all its motion. Otherwise see FabricDamping.
    bool statesDamping = false;
    bool untangle = true, fit = false, hasStartShape = false;

    /// The solver's numbers for a property's vertices; one that the mesh lacks is refused.
    Result<std::vector<VertexIndex>> verticesOf(const Indices& numbers) const;
};

struct ClothVertex {
    Vec3 rest;
    Vec3 start;
    double mass = 0;
    std::uint32_t cloth = 0;
    bool pinned = false;
    VertexIndex component = 0;  ///< The lowest vertex that triangles connect it to.
};

/// Two vertices at a length: an edge of the mesh, or a stitch.
struct Link {
    Edge ends{};
    double length = 0;
};

/// Every cloth of a scene as one mesh: welded, weighed, and numbered partition by partition. Only
/// fitting changes it.
struct Assembly {
    std::vector<Cloth> cloths;
    std::vector<ClothVertex> vertices;
    std::vector<Triangle> triangles;  ///< Those that have an area.
    std::vector<Link> edges;          ///< Of those triangles, each once, at rest length.
    std::vector<Link> stitches;       ///< With the edges of the triangles that have none.
    /// Sorted pairs of vertices whose triangles touch by design: across a seam of stitches with no length, or
    /// a triangle with next to no height. They count as neighbours in the mesh.
    std::vector<Edge> ties;
    Partitions partitions;
    double meanMass = 1;
    bool wasFitted = false;

    /// The triangle's least height at rest.
    double restHeightOf(const Triangle& triangle) const;
    /// Whether it has a usable normal at rest.
    bool hasArea(const Triangle& triangle) const;
    bool areTied(std::span<const VertexIndex> some, std::span<const VertexIndex> others) const;
    /// Takes the edges' lengths from the rest shape again, and those of the chosen stitches from the start.
    void measureLinks(FunctionRef<bool(VertexIndex)> stitchesAt);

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

Result<Assembly> assemble(const SolverSetup& setup);

/// Each edge once, sorted, with its lower vertex first.
std::vector<Edge> distinctEdges(std::span<const Triangle> triangles);

}  // namespace kinetake::cloth
