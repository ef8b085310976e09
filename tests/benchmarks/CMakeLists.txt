# Every source in this folder adds its cases to one program.
option(KINETAKE_BENCHMARKS "Build the program `benchmarks`; needs Google Benchmark" OFF)
if(KINETAKE_BENCHMARKS)
    find_package(benchmark REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(benchmarks ${sources})
    target_link_libraries(benchmarks PRIVATE kinetake_test_support kinetake_io benchmark::benchmark_main)
endif()
