# Every source in this folder adds its cases to one program. The tests build it, but never run it.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(benchmarks ${sources})
# The peak rates are measured on the SIMD targets that the cloth uses.
target_link_libraries(benchmarks PRIVATE kinetake_test_support kinetake_io kinetake_simd
                      benchmark::benchmark_main)
