find_package(hwy REQUIRED)
kinetake_library(cloth PUBLIC kinetake_sim PRIVATE hwy::hwy)
# The kernels work on batches of 8, in vectors of a fixed size.
target_compile_definitions(kinetake_cloth PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
