#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace kinetake::test {

/// Runs the check with each set of instructions that this processor has, down to the scalar ones.
/// Where a kernel is not built for a set, it takes the next lower one.
template <class Check>
void onEveryInstructionSet(const Check& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        // Lower sets have the higher bits.
        hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(target - 1));
        check();
        hwy::SetSupportedTargetsForTest(0);
    }
}

}  // namespace kinetake::test
