#include "tests/benchmarks/measure.h"

#include <hwy/targets.h>

namespace kinetake::test {
namespace {

constexpr std::int64_t scalarTargets = HWY_SCALAR | HWY_EMU128;
/// Where every processor has vectors, as on 64-bit Arm, Highway builds no scalar path.
constexpr bool hasScalarPath = (HWY_TARGETS & scalarTargets) != 0;

}  // namespace

void atSizes(Case* scaling, const std::vector<std::int64_t>& sizes, std::size_t alsoScalar) {
    scaling->ArgNames({"size", "threads", "vectors"})->UseRealTime()->Unit(benchmark::kMillisecond);
    for (std::size_t k = 0; k < sizes.size(); ++k) {
        scaling->Args({sizes[k], 1, 1})->Args({sizes[k], 2, 1});
        if (hasScalarPath && k < alsoScalar) scaling->Args({sizes[k], 1, 0});
    }
}

Conditions::Conditions(const benchmark::State& state) : threads_(static_cast<int>(state.range(1))) {
    hwy::SetSupportedTargetsForTest(state.range(2) != 0 ? 0 : scalarTargets);
}

Conditions::~Conditions() {
    hwy::SetSupportedTargetsForTest(0);
}

void describeRow(benchmark::State& state, const std::string& title, const std::string& size,
                 double elements) {
    state.SetLabel(title + " | " + size);
    state.counters["elements"] = elements;
}

void bestOfSeveral(Case* kernel) {
    kernel->Repetitions(5)->MinTime(0.03)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void describeKernel(benchmark::State& state, const std::string& title, const std::string& element,
                    double elements, const std::map<std::string, double>& counts) {
    describeRow(state, title, element, elements);
    for (const auto& [limit, count] : counts) state.counters[limit] = count;
}

}  // namespace kinetake::test
