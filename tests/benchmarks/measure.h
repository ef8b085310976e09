#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <vector>

#include "model/core/parallel.h"

// The two kinds of case that reports/solvers.py makes tables of.

namespace kinetake::test {

/// The counts for which a processor has a highest rate, on one thread. limits_benchmark.cpp measures each.
namespace limits {
inline constexpr const char *floatProducts = "float products", *floatOperations = "float operations",
                            *floatEstimates = "float root estimates", *floatDivisions = "float divisions",
                            *doubleProducts = "double products", *doubleRoots = "double roots with divisions",
                            *firstCacheBytes = "bytes in 16 KiB", *secondCacheBytes = "bytes in 256 KiB",
                            *lastCacheBytes = "bytes in 8 MiB", *memoryBytes = "bytes in 512 MiB";
}  // namespace limits

using Case = benchmark::internal::Benchmark;

/// A scaling case runs at each size on one thread and on two, and at the first sizes also without vectors.
/// `state.range(0)` is the size.
void atSizes(Case* scaling, const std::vector<std::int64_t>& sizes, std::size_t alsoScalar = 1);

/// Holds a scaling case to its threads and instructions. Make it before any solver.
class Conditions {
public:
    explicit Conditions(const benchmark::State& state);
    ~Conditions();

private:
    ThreadLimit threads_;
};

/// `size` may hold `{}` for the number of elements.
void describeRow(benchmark::State& state, const std::string& title, const std::string& size, double elements);

/// A kernel or a limit is timed several times, briefly, and the best counts.
void bestOfSeveral(Case* kernel);

/// What one iteration does for each element, by limit, as counted in the code. A product is a multiplication
/// with or without an addition. Operations are those and all other arithmetic but roots and divisions.
void describeKernel(benchmark::State& state, const std::string& title, const std::string& element,
                    double elements, const std::map<std::string, double>& counts);

}  // namespace kinetake::test
