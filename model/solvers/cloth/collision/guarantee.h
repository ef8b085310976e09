#pragma once

#include <vector>

#include "model/solvers/cloth/collision/pair_finder.h"
#include "model/solvers/cloth/collision/rigid_zones.h"
#include "model/solvers/cloth/shell/shell.h"

namespace kinetake::cloth {

/// Mends the end of a step until no pair can have touched on the way there.
///
/// It pulls in overstretched edges and pushes failing pairs apart for some rounds. Pairs that still fail
/// join zones that move as one, inside which nothing can cross, until none is left.
class Guarantee {
public:
    Guarantee(const Assembly& assembly, const Bodies& bodies, const Shell& shell, PairFinder& pairs,
              Motion& motion, const Pace& pace);

    struct Outcome {
        int strainSweeps = 0;  ///< That the substeps' own overstretching needed.
        /// Vertices caught between keyed things, for which no promise can be kept.
        std::span<const VertexIndex> crushed;
    };

    Outcome enforce(Team& team);

private:
    struct Failure {
        PairKind kind;
        std::array<VertexIndex, 4> vertices;
        float gap;
    };
    struct Sinking {
        VertexIndex vertex;
        std::uint32_t plane;
    };
    struct alignas(64) Findings {
        Buffer<std::uint32_t> suspects;
        std::vector<Failure> failures;
        std::vector<Sinking> sinkings;
    };

    /// Returns the sweeps that it took.
    int limitStrain(std::vector<VertexIndex> suspects);
    bool findFailures(Team& team, std::uint64_t changedBlocks, bool onlyMoved);
    void findSinkings(Region patch, std::vector<Sinking>& found) const;
    void pushApart();
    void pushApart(const Failure& failure);
    bool joinZones();
    void nudge(VertexIndex vertex, Vec3f change);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Shell& shell_;
    PairFinder& pairs_;
    Motion& motion_;
    const Pace& pace_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Findings> findings_;                       ///< For each list of pairs, then for each patch.
    std::vector<std::vector<VertexIndex>> overstretched_;  ///< By region.
    std::vector<std::uint8_t> isMoved_, isQueued_;
    std::vector<VertexIndex> moved_;  ///< Since failures were last looked for.
    RigidZones zones_;
};

}  // namespace kinetake::cloth
