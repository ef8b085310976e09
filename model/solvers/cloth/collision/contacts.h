#pragma once

#include <vector>

#include "model/solvers/cloth/collision/pair_finder.h"

namespace kinetake::cloth {

/// The contacts of one step, each a fixed plane that keeps its gap, with Coulomb friction.
class Contacts {
public:
    Contacts(const Assembly& assembly, const Bodies& bodies);

    /// Chooses them at the step's start, and renews the pairs' axes.
    void gather(Team& team, PairFinder& pairs, const Motion& motion, int substeps);
    void solve(Region region, Motion& motion, int substepsDone) {
        kernels_.solveContacts(regions_[region].batches, motion, substepsDone);
    }

    /// Adds to each cloth vertex the sum of the corrections that pushed it, times its mass over the mean,
    /// and to each cloth the contacts that pushed it.
    void addLoads(const Motion& motion, std::span<float> pushes, std::span<std::uint32_t> counts) const;

private:
    struct Contact {
        std::array<VertexIndex, 4> vertices;
        std::array<float, 4> weights;  ///< 0 for a collider's vertices.
        Vec3f normal;
        Vec3f travel;  ///< The collider's part in the step's relative travel.
        float clearance;
        float friction;
    };

    struct alignas(64) Source {
        std::vector<Touch> touches;
        std::vector<std::vector<Contact>> byRegion;
    };

    struct alignas(64) Solved {
        std::vector<Contact> withPlanes;
        Batcher batcher;
        std::vector<ContactBatch> batches;
    };

    void addTouch(const PairList& list, const Touch& touch, const Motion& motion, Source& source) const;
    void touchPlanes(Region patch, const Motion& motion);
    void deal(Region region, const Motion& motion, int substeps);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Source> sources_;  ///< One for each list of pairs.
    std::vector<Solved> regions_;
    std::vector<std::uint64_t> colours_;
};

}  // namespace kinetake::cloth
