#include "model/solvers/cloth/collision/collision_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/cloth/collision/collision_kernels.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/cloth/collision/broad_phase_inl.h"
#include "model/solvers/cloth/collision/contacts_inl.h"
#include "model/solvers/cloth/collision/narrow_phase_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

const CollisionKernels* collisionTable() {
    static constexpr CollisionKernels table{refit,        findPairs,    findApproaches,  findStartDistances,
                                            findEscaped,  findContacts, findUnseparated, fillBatches,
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
