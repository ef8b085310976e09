#pragma once

#include "model/pattern/pattern_mesh.h"
#include "model/solvers/cloth/sewing/obstacles.h"

namespace kinetake::cloth {

struct PanelStart {
    std::vector<Vec3> draped;  ///< Its vertices on an earlier drape; empty if it starts flat.
    bool isPinned = false;
};

/// Where the panels start. Each stays where it was placed, except that it backs away along its normals.
class Arrangement {
public:
    Arrangement(const Pattern& pattern, const PatternMesh& mesh, std::span<const PanelStart> starts);

    const std::vector<Vec3>& positions() const { return positions_; }
    std::size_t panelOf(VertexIndex vertex) const { return panelOf_[vertex]; }
    bool isFlat(std::size_t panel) const { return starts_[panel].draped.empty(); }
    Vec3 normalAt(VertexIndex vertex) const {
        return sheets_[panelOf_[vertex]].placement.normalAt(mesh_.points[vertex]);
    }

    /// Until each is clear of the bodies, of other cloth, and of the panels before it.
    void clear(const Obstacles& bodies, const Obstacles& cloth, double edgeLength);
    /// A panel that the long threads of shallower panels pierce goes outside them, as a skirt over a bodice.
    void layer(std::span<const Edge> threads, std::span<const double> panelDepths);
    /// A panel that stands edge-on in the way of other panels' long threads, as a hood does, steps aside.
    /// Returns for each panel whether it did.
    std::vector<bool> stepAside(std::span<const Edge> threads);

private:
    struct Sheet {
        PanelPlacement placement;
        std::vector<Vec3> polygon;  ///< Of its mesh.
        std::vector<Vec3> probes;   ///< Its vertices, and more points along its outline.
        Aabb flatBounds, bounds;
        double outward = 0;
    };

    bool isMovable(std::size_t panel) const { return isFlat(panel) && !starts_[panel].isPinned; }
    std::span<const Vec3> positionsOf(std::size_t panel) const;
    void moveTo(std::size_t panel, double outward);
    /// In steps of this sign, for as long as it is blocked. If it never comes clear, it stays where it was.
    /// Returns how far it went, or infinity.
    double backAway(std::size_t panel, double direction, FunctionRef<bool()> isBlocked);
    bool reaches(std::size_t panel, std::size_t other) const;
    bool meetsAny(std::size_t panel, std::size_t before) const;

    const PatternMesh& mesh_;
    std::span<const PanelStart> starts_;
    std::vector<Sheet> sheets_;
    std::vector<Vec3> positions_;
    std::vector<std::uint32_t> panelOf_;
};

}  // namespace kinetake::cloth
