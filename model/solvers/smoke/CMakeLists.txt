find_package(hwy REQUIRED)
kinetake_library(smoke PUBLIC kinetake_sim PRIVATE hwy::hwy)
# Kernels are built for AVX2 and for the platform's baseline; their rows are too short for wider vectors.
# SVE's vectors have no fixed size, so they can't be members of the kernels' structs.
target_compile_definitions(kinetake_smoke PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_AVX3|HWY_AVX3_DL|HWY_SSE4|HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_compile_options(kinetake_smoke PRIVATE -ftree-vectorize)
