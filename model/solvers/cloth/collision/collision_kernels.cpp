#include "model/solvers/cloth/collision/collision_kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/cloth/collision/collision_kernels.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/cloth/collision/narrow_phase_inl.h"
#include "model/solvers/cloth/collision/tree_search_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {
namespace {

/// A contact inside its gap wins back this share in a step. All at once, it would fling the cloth.
constexpr float recoveryPerStep = 0.2F;

template <class Field>
HWY_INLINE Real4 gatherField(const Contact* const* contacts, Field Contact::*field) {
    return gatherEach([=](std::size_t lane) -> auto& { return contacts[lane]->*field; });
}

void fillBatches(std::span<ContactBatch> batches, const Contact* const* contacts, VertexIndex spare,
                 int substeps) {
    const Real zero = all(0), perSubstep = all(1.0F / static_cast<float>(substeps));
    const Real spares = hn::BitCast(tag, hn::Set(indexTag, spare));
    for (ContactBatch& batch : batches) {
        for (std::size_t lane = 0; lane < batchSize; lane += width, contacts += width) {
            const auto vertices = listed(gatherField(contacts, &Contact::vertices));
            const auto weights = listed(gatherField(contacts, &Contact::weights));
            const auto gains = listed(gatherField(contacts, &Contact::gains));
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                const auto indices =
                    hn::BitCast(indexTag, hn::IfThenElse(weights[k] == zero, spares, vertices[k]));
                const auto offsets = hn::ShiftLeft<std::countr_zero(sizeof(Float4))>(indices);
                hn::Store(offsets, indexTag, reinterpret_cast<std::uint32_t*>(&batch.vertices[k][lane]));
                store(weights[k], batch.weights[k], lane);
                store(gains[k], batch.gains[k], lane);
            }
            const auto [normal, clearance] = gatherField(contacts, &Contact::normal);
            const auto [travel, friction] = gatherField(contacts, &Contact::travel);
            const Real recovery = hn::Min(clearance, zero) * all(recoveryPerStep);
            store(normal, batch.normal, lane);
            store(plusScaled(travel, normal, recovery) * perSubstep, batch.drift, lane);
            store({zero, zero, zero}, batch.anchor, lane);
            store(hn::Max(clearance, zero), batch.clearance, lane);
            store(friction, batch.friction, lane);
            store(zero, batch.pushed, lane);
        }
    }
}

void solveContacts(std::span<ContactBatch> batches, Motion& motion, int substeps) {
    Float4* shift = motion.shift.data();
    for (ContactBatch& batch : batches) {
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            std::array<Real4, 4> d;
            Real3 relative = load(batch.drift, lane) * all(static_cast<float>(substeps));
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                d[k] = gather(shift, &batch.vertices[k][lane]);
                relative = plusScaled(relative, d[k].xyz, load(batch.weights[k], lane));
            }
            const Real3 normal = load(batch.normal, lane);
            const Real along = dot(relative, normal);
            const Real depth = hn::Max(hn::Neg(along + load(batch.clearance, lane)), all(0));
            const Real3 across = minusScaled(relative, normal, along);
            if (hn::AllFalse(tag, depth > all(0))) {
                store(across, batch.anchor, lane);
                continue;
            }
            // Slip counts from an anchor, so what one sweep leaves undone the next undoes: nothing creeps.
            const Real3 slip = across - load(batch.anchor, lane);
            const Real3 held = slip * hn::Min(load(batch.friction, lane) * depth / length(slip), all(1));
            store(across - held, batch.anchor, lane);
            store(load(batch.pushed, lane) + depth, batch.pushed, lane);
            const Real3 correction = normal * depth - held;
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                d[k].xyz = plusScaled(d[k].xyz, correction, load(batch.gains[k], lane));
                scatter(d[k], shift, &batch.vertices[k][lane]);
            }
        }
    }
}

}  // namespace

const CollisionKernels* collisionTable() {
    static constexpr CollisionKernels table{refit,        findPairs,    findApproaches, findStartDistances,
                                            findStrays,   findContacts, findSuspects,   fillBatches,
                                            solveContacts};
    return &table;
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::cloth {

HWY_EXPORT(collisionTable);

const CollisionKernels& collisionKernels() {
    return *HWY_DYNAMIC_DISPATCH(collisionTable)();
}

}  // namespace kinetake::cloth
#endif
