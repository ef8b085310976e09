#pragma once

#include <map>
#include <memory>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/geometry/mesh.h"
#include "model/sim/coupling_state.h"
#include "model/solvers/smoke/density.h"

namespace kinetake::smoke {

/// Collision surfaces as the grid sees them. A face is blocked where a surface passes between the centres of
/// its two cells, so a wall needs no thickness. A closed surface also fills the cells inside it, unless it is
/// a sheet.
class Obstacles {
public:
    explicit Obstacles(const Domain& domain) : domain_(domain) {}

    /// Returns whether the blocked faces may differ from those of the last call.
    bool update(const CollisionSurfaces& surfaces, double from, double to);

    const BlockedFaces& faces() const { return faces_; }
    /// Those of the faces that sheets block.
    const BlockedFaces& clothFaces() const { return clothFaces_; }
    bool isSolid(Cell cell) const { return !solid_.empty() && solid_[domain_.index(cell)] != 0; }
    /// Moves the smoke of every cell that an obstacle has just passed over to the cell in front of it.
    void pushSmoke(Density& density) const;

private:
    /// A rigid surface that reaches the box, with its transforms into cells.
    struct Body {
        std::shared_ptr<const Mesh> mesh;  ///< Null for an endless plane.
        Transform before, now;
        bool isSheet = false;

        friend bool operator==(const Body&, const Body&) = default;
    };
    struct MeshProperties {
        Aabb bounds;
        bool closed = false;
    };
    /// Cells in a line that a surface has passed over, and the next cell in that line.
    struct Sweep {
        CellBox passed;
        Cell ahead;
    };
    struct Crossing;

    const MeshProperties& propertiesOf(const std::shared_ptr<const Mesh>& mesh);
    std::vector<Body> rigidBodiesIn(const CollisionSurfaces& surfaces, double from, double to);
    void addRigid(const Body& body, double velocityPerCell);
    void addDeforming(const CollisionSurface& surface, double from, double to);
    void addCrossing(const Crossing& crossing, double velocityPerCell, BlockedFaces& faces);
    void addSolidCells(const std::vector<Cell>& cells, const Body& body, double velocityPerCell);
    void evictFromSolids(Density& density) const;

    Domain domain_;
    std::map<std::shared_ptr<const Mesh>, MeshProperties> properties_;
    std::vector<Body> bodies_;
    bool moving_ = false;
    BlockedFaces faces_, clothFaces_;
    std::vector<std::uint8_t> solid_;
    std::vector<Sweep> sweeps_;
};

}  // namespace kinetake::smoke
