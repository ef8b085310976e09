#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "tests/support/stage.h"

namespace kinetake::test {

/// A scene that exercises one solver, small enough to step half a second quickly and large enough to thread.
struct ContractCase {
    const char* name;
    Stage (*stage)();
    /// Edits the scene from this time on, as a person would while it runs. It must change the outcome.
    void (*editLive)(Stage& stage, double time);
    /// The object that an error must name when the solver's state is not finite.
    const char* object;
};

inline std::ostream& operator<<(std::ostream& out, const ContractCase& contract) {
    return out << contract.name;
}

/// What every solver promises. Use `INSTANTIATE_TEST_SUITE_P(Name, SolverContract, testing::Values(…))`.
class SolverContract : public ::testing::TestWithParam<ContractCase> {};

}  // namespace kinetake::test
