find_package(hwy REQUIRED)
kinetake_library(orbits PUBLIC kinetake_sim PRIVATE hwy::hwy)
# SVE's vectors have no fixed size, so they can't be members of the kernels' structs.
target_compile_definitions(kinetake_orbits PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
