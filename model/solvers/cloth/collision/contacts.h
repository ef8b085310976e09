#pragma once

#include <vector>

#include "model/solvers/cloth/collision/pair_finder.h"
#include "model/solvers/cloth/graph_colouring.h"

namespace kinetake::cloth {

/// The contacts of one step, each a fixed plane that keeps its gap, with Coulomb friction.
class Contacts {
public:
    Contacts(const Assembly& assembly, const Bodies& bodies);

    /// Chooses them at the step's start, and updates the pairs' axes.
    void gather(Team& team, PairFinder& pairs, const Motion& motion, int substeps);
    void solve(Region region, Motion& motion, int substepsDone) {
        kernels_.solveContacts(regions_[region].batches, motion, substepsDone);
    }

    /// Adds to each cloth vertex the sum of the region's corrections that pushed it, times its mass over the
    /// mean, and to each cloth the contacts that pushed it.
    void addLoads(Region region, const Motion& motion, std::span<float> pushes,
                  std::span<std::uint32_t> counts) const;

private:
    struct alignas(64) Source {
        Buffer<Contact> contacts;
        std::vector<std::vector<const Contact*>> byRegion;
    };

    struct alignas(64) Solved {
        std::vector<Contact> withPlanes;
        std::vector<const Contact*> inOrder, bySlot;
        GraphColouring colouring;
        Buffer<ContactBatch> room;
        std::span<ContactBatch> batches;  ///< In `room`.
    };

    void findPlaneContacts(Region partition, const Motion& motion);
    void fillBatches(Region region, int substeps);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Source> sources_;  ///< One for each list of pairs.
    std::vector<Solved> regions_;
    std::vector<std::vector<std::uint64_t>> colours_;  ///< By level of region, then by vertex.
};

}  // namespace kinetake::cloth
