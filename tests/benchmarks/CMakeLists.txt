# Every source in this folder adds its cases to one program. The tests build it, but never run it.
find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE kinetake_test_support kinetake_io hwy::hwy benchmark::benchmark_main)
# The limits are those of the instructions that the smoke and the cloth use.
set_source_files_properties(limits_benchmark.cpp PROPERTIES COMPILE_DEFINITIONS
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
