#include <gtest/gtest.h>

#include <filesystem>

#include "model/io/files/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

/// A sample named "refused-…" once crashed its parser, or got something unsound past it.
TEST(FuzzSamples, EachIsAcceptedOrRefusedAsItsNameSays) {
    for (const auto& [name, target] : fuzzTargets()) {
        int accepted = 0;
        for (const auto& entry : std::filesystem::directory_iterator(FUZZ_SAMPLES "/" + name)) {
            const bool sound = !entry.path().filename().string().starts_with("refused-");
            EXPECT_EQ(target(must(readFileBytes(entry.path(), 1 << 20))), sound) << entry.path();
            accepted += sound;
        }
        EXPECT_GT(accepted, 0) << name;
    }
}

}  // namespace
}  // namespace kinetake::test
