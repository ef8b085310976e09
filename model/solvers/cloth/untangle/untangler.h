#pragma once

#include <vector>

#include "model/solvers/cloth/untangle/pushes.h"

namespace kinetake::cloth {

/// Brings cloth that intersects something back under the guarantee. A survey finds the intersections, exempts
/// the pairs round them, and plans the pushes that undo them until the next survey. While nothing intersects
/// and CCD has released no pair, it has nothing to do.
class Untangler {
public:
    /// What intersects in one cloth.
    struct Tally {
        std::size_t crossings = 0;  ///< Pairs of triangles, and triangles that reach below a plane.
        double depth = 0;           ///< Summed over the vertices that are inside colliders (m).

        bool isClear() const { return crossings == 0 && depth == 0; }
    };

    /// Surveys everything as it starts.
    Untangler(const Assembly& assembly, const Bodies& bodies, const Motion& motion, Vec3 gravity);

    /// Surveys what has been exempt since the last survey.
    void survey(Team& team);
    /// For when something has moved without CCD.
    void surveyEverything(Team& team);

    Exemptions& exemptions() { return exemptions_; }
    ColliderMeshes& colliders() { return colliders_; }
    const ColliderMeshes& colliders() const { return colliders_; }
    const Pushes& pushes() const { return pushes_; }

    std::span<const InsideVertex> insideVertices() const { return survey_.insideVertices(); }
    /// By cloth.
    std::span<const Tally> tallies() const { return tallies_; }
    /// The vertices that are inside something, and the corners of the triangles that cross, some repeated.
    std::span<const VertexIndex> intersectingVertices() const { return intersecting_; }
    /// Says what the latest survey found, as the state in which the cloth starts.
    void warnOfStart(std::vector<Warning>& warnings) const;

    /// A survey follows from the positions and the marks that it began with, so those are the state.
    void save(ByteWriter& out) const;
    /// Survey again once the positions are restored too.
    void restore(ByteReader& in);

private:
    struct MarkedVertex {
        VertexIndex vertex;
        std::uint32_t marks;
    };

    bool makeContainersHollow();
    void recordFindings();
    void recordPlanes();

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Motion& motion_;
    Vec3 up_;
    ColliderMeshes colliders_;
    Exemptions exemptions_;
    Survey survey_;
    Pushes pushes_;
    std::vector<MarkedVertex> surveyed_;  ///< The marks that the latest survey began with.
    std::vector<Tally> tallies_;
    std::vector<VertexIndex> intersecting_;
};

}  // namespace kinetake::cloth
