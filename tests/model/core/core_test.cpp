#include <atomic>
#include <stdexcept>

#include "model/core/bytes.h"
#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/core/team.h"
#include "model/geometry/transform.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

TEST(Message, TranslatesItsPatternsButNeverItsArguments) {
    const Error error = badInput("%1 is not a whole number"_tr, 2.5).in(std::string("50%1.obj"));
    EXPECT_EQ(error.message.english(), "50%1.obj: 2.5 is not a whole number");
    EXPECT_EQ(error.message.translated([](const char* english) { return '<' + std::string(english) + '>'; }),
              "<50%1.obj: <2.5 is not a whole number>>");
}

TEST(ByteReader, RefusesACountBeyondItsBytesWithoutAllocating) {
    ByteWriter out;
    out.write(std::uint64_t{1} << 60);
    const Bytes bytes = out.take();
    ByteReader in(bytes);
    std::vector<double> values;
    in.read(values);
    EXPECT_TRUE(values.empty());
    EXPECT_TRUE(failsSaying(in.status(), {"damaged"}));
}

TEST(Parallel, NormalDrawsSumToTheSameBitsAtAnyThreadCount) {
    constexpr std::size_t count = 40000;
    const auto sumOfSquares = [&](int threads) {
        const ThreadLimit limit(threads);
        const auto chunk = [](std::size_t begin, std::size_t end) {
            double sum = 0;
            for (std::size_t k = begin; k < end; ++k) sum += std::pow(Random(7).normal(k), 2);
            return sum;
        };
        return parallelReduce(count, 333, 0.0, chunk, std::plus<>());
    };
    EXPECT_EQ(sumOfSquares(1), sumOfSquares(3));
    EXPECT_NEAR(sumOfSquares(2) / count, 1, 0.03);
}

TEST(Team, RunsEachTaskOnceAndFinishesAPhaseBeforeTheNext) {
    std::vector<int> visits(37);
    std::atomic<int> outOfTurn = 0;
    Team::gather(3, [&](Team& team) {
        for (int phase = 0; phase < 2000; ++phase) {
            team.run(visits.size(), [&](std::size_t task) { outOfTurn += visits[task]++ == phase ? 0 : 1; });
        }
    });
    EXPECT_EQ(outOfTurn, 0);
    EXPECT_EQ(visits, std::vector(visits.size(), 2000));
}

TEST(Team, RunsEachNodeOfATreeOnceAfterItsChildren) {
    for (const std::size_t leaves : {std::size_t{1}, std::size_t{4}, Team::mostLeaves}) {
        // Each node counts the nodes that have run at or under it, in all rounds.
        std::vector<std::size_t> counts(2 * leaves), visits(counts);
        Team::gather(3, [&](Team& team) {
            for (std::size_t round = 1; round <= 500; ++round) {
                team.runUpTree(leaves, [&](std::size_t node) {
                    counts[node] =
                        ++visits[node] + (node < leaves ? counts[2 * node] + counts[2 * node + 1] : 0);
                });
                ASSERT_EQ(counts[1], round * (2 * leaves - 1));
            }
        });
    }
}

TEST(Team, PassesATasksExceptionToTheCaller) {
    const auto work = [](Team& team) {
        team.run(4, [](std::size_t) { throw std::length_error("too long"); });
    };
    EXPECT_THROW(Team::gather(2, work), std::length_error);
}

TEST(Transform, ScalesThenTurnsAboutXThenYThenZThenMoves) {
    const Transform transform = Transform::from({1, 2, 3}, {90, 90, 0}, {1, 2, 1});
    EXPECT_LT(length(transform.point({0, 1, 0}) - Vec3{3, 2, 3}), 1e-12);
    EXPECT_LT(length(transform.inverse().point({3, 2, 3}) - Vec3{0, 1, 0}), 1e-12);
}

}  // namespace
}  // namespace kinetake::test
