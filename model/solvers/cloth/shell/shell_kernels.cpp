#include "model/solvers/cloth/shell/shell_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/cloth/shell/shell_kernels.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/cloth/shell/explicit_impulses_inl.h"
#include "model/solvers/cloth/shell/membrane_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

const ShellKernels* shellTable() {
    static constexpr ShellKernels table{predict,    absorbCorrections, solveMembrane,
                                        averageAir, findNormals,       findLoads,
                                        applyLoads, findOverstretched, measure};
    return &table;
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::cloth {

HWY_EXPORT(shellTable);

const ShellKernels& shellKernels() {
    return *HWY_DYNAMIC_DISPATCH(shellTable)();
}

}  // namespace kinetake::cloth
#endif
