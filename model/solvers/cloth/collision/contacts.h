#pragma once

#include <vector>

#include "model/solvers/cloth/collision/pair_finder.h"
#include "model/solvers/cloth/graph_colouring.h"
#include "model/solvers/cloth/step_schedule.h"
#include "model/solvers/cloth/untangle/pushes.h"

namespace kinetake::cloth {

/// The contacts of one step, each a fixed plane that keeps its gap, with Coulomb friction.
class Contacts {
public:
    Contacts(const Assembly& assembly, const Bodies& bodies);

    /// Chooses them at the step's start, and updates the pairs' axes. No push is faster than `pushSpeed`.
    void gather(Team& team, PairFinder& pairs, const Pushes& pushes, double pushSpeed, const Motion& motion,
                const StepSchedule& schedule);
    void solve(Region region, Motion& motion, int substepsDone) {
        if (bodies_.takeImpulses()) return solveAndRecord(regions_[region], motion, substepsDone);
        kernels_.solveContacts(regions_[region].batches, motion, substepsDone);
    }
    /// Gives the colliders the reactions to the step's corrections, friction included.
    void returnImpulses(Motion& motion, double substep) const;

    /// Calls `visit` with a cloth vertex of each contact whose other side is a collider or pinned.
    template <class Visit>
    void forEachWithKinematic(const Visit& visit) const {
        for (const Solved& solved : regions_) {
            for (const Contact* contact : solved.inOrder) {
                // The weights of two sides that both move cancel.
                const auto [first, last] = contact->weights;
                if (std::abs(first.x + first.y + first.z + last) > 0.5F) visit(contact->vertices[0]);
            }
        }
    }

    /// Adds to each cloth vertex the sum of the region's corrections that pushed it, times its mass over the
    /// mean, and to each cloth the contacts that pushed it.
    void addLoads(Region region, const Motion& motion, std::span<float> pushes,
                  std::span<std::uint32_t> counts) const;

private:
    struct alignas(64) Source {
        Buffer<Contact> contacts;
        std::vector<Pair> pairs;  ///< By contact, if any collider takes impulses.
        std::vector<std::vector<const Contact*>> byRegion;
    };

    /// What one contact has done in this step.
    struct Reaction {
        std::uint32_t body = 0;
        std::array<Vec3f, 4> corrections;
    };

    struct alignas(64) Solved {
        std::vector<Contact> withPlanes;
        std::vector<std::uint32_t> planes;  ///< The body of each of those.
        std::vector<Reaction> reactions;    ///< By slot, if any collider takes impulses.
        std::vector<const Contact*> inOrder, bySlot;
        GraphColouring colouring;
        Buffer<ContactBatch> room;
        std::span<ContactBatch> batches;  ///< In `room`.
    };

    void findPlaneContacts(Region partition, const Motion& motion, double step);
    void fillBatches(Region region, int substeps);
    void prepareReactions(Region region);
    void findSqueezed(Motion& motion) const;
    void solveAndRecord(Solved& solved, Motion& motion, int substepsDone) const;

    const Assembly& assembly_;
    const Bodies& bodies_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Source> sources_;  ///< One for each list of pairs, and the last for the pushes.
    std::vector<Solved> regions_;
    std::vector<std::vector<std::uint64_t>> colours_;  ///< By level of region, then by vertex.
};

}  // namespace kinetake::cloth
