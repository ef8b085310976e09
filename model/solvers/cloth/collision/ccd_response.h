#pragma once

#include <vector>

#include "model/solvers/cloth/collision/impact_zones.h"
#include "model/solvers/cloth/collision/pair_finder.h"
#include "model/solvers/cloth/collision/yielding.h"
#include "model/solvers/cloth/shell/shell.h"

namespace kinetake::cloth {

/// Corrects the end of a step until CCD finds no collision on the way there (Bridson et al. 2002).
///
/// For some rounds it limits strain and pushes colliding pairs apart. Pairs that still collide are merged
/// into impact zones, until none is left. Where a deforming collider pinches cloth, or any leaves it no
/// room, the strain limit wins instead: the pair is released, for the untangler to heal.
class CcdResponse {
public:
    CcdResponse(const Assembly& assembly, const Bodies& bodies, const Shell& shell, PairFinder& pairs,
                Exemptions& exemptions, Motion& motion, const StepSchedule& schedule);

    struct Outcome {
        int strainSweeps = 0;  ///< That the substeps' own overstretching needed.
        /// Vertices caught between kinematic surfaces, which may intersect them.
        std::span<const VertexIndex> crushed;
        std::optional<Yielding> yielded;
    };

    Outcome resolve(Team& team);

private:
    struct Collision {
        PairKind kind;
        std::array<VertexIndex, 4> vertices;
        float gap;
        std::uint32_t pair;  ///< Its number in its list.
    };
    struct PlaneCollision {
        VertexIndex vertex;
        std::uint32_t plane;
    };
    struct alignas(64) Detections {
        Buffer<std::uint32_t> suspects;
        std::vector<Collision> collisions;
        std::vector<PlaneCollision> planeCollisions;
        std::optional<Yielding> throughPlane;
    };

    /// Returns the sweeps that it took.
    int limitStrain(std::vector<VertexIndex> suspects);
    bool detectCollisions(Team& team, std::uint64_t changedBlocks, bool onlyMoved);
    void detectPlaneCollisions(Region partition, Detections& found) const;
    void pushApart();
    void pushApart(const Collision& collision);
    bool mergeImpactZones();
    bool givesWay(const Collision& collision);
    bool release(FunctionRef<bool(const Collision&)> chosen);
    void displace(VertexIndex vertex, Vec3f change);
    void displaceByContact(std::uint32_t body, VertexIndex vertex, Vec3f change);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Shell& shell_;
    PairFinder& pairs_;
    Exemptions& exemptions_;
    Motion& motion_;
    const StepSchedule& schedule_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Detections> detections_;  ///< For each list of pairs, then for each partition.
    std::vector<std::vector<VertexIndex>> overstretched_;  ///< By region.
    std::vector<std::uint8_t> isMoved_, isQueued_;
    std::vector<VertexIndex> moved_;  ///< Since collisions were last looked for.
    ImpactZones zones_;
    std::vector<VertexIndex> crushed_;
    std::optional<Yielding> yielded_;
};

}  // namespace kinetake::cloth
