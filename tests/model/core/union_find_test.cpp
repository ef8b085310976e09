#include "model/core/union_find.h"

#include <gtest/gtest.h>

#include "model/core/random.h"

namespace kinetake {
namespace {

TEST(UnionFind, RootIsTheLowestOfItsSet) {
    constexpr std::uint32_t count = 60;
    const Random random(1);
    UnionFind sets(count);
    std::vector<std::uint32_t> labels(count);
    std::iota(labels.begin(), labels.end(), 0);
    for (std::uint64_t k = 0; k < 50; ++k) {
        const auto a = static_cast<std::uint32_t>(random.bits(2 * k) % count),
                   b = static_cast<std::uint32_t>(random.bits(2 * k + 1) % count);
        sets.unite(a, b);
        const auto [low, high] = std::minmax({labels[a], labels[b]});
        std::ranges::replace(labels, high, low);
        for (std::uint32_t element = 0; element < count; ++element)
            ASSERT_EQ(sets.find(element), labels[element]);
    }
}

TEST(UnionFind, MergingKeepsTheChosenRoot) {
    UnionFind sets(2);
    sets.unite(0, 1);
    const std::uint32_t added = sets.add();
    EXPECT_EQ(sets.find(added), 2);
    sets.mergeInto(added, 1);
    EXPECT_EQ(sets.find(0), added);
}

}  // namespace
}  // namespace kinetake
