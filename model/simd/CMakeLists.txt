find_package(hwy REQUIRED)

# Kernels that link `kinetake_simd` are built for these targets, and Highway picks one at run time.
#
# It is an allow-list, because each Highway release adds targets that a deny-list would let in. Scalable vectors
# (SVE, RVV) must stay out: they have no fixed size, so they can't be members of a struct. Kernels of eight lanes
# still gain from AVX-512, by its 32 registers and its masks.
add_library(kinetake_simd INTERFACE)
target_link_libraries(kinetake_simd INTERFACE hwy::hwy)
target_compile_definitions(kinetake_simd INTERFACE
                           "HWY_DISABLED_TARGETS=(~(HWY_SSE4|HWY_AVX2|HWY_AVX3|HWY_NEON|HWY_EMU128|HWY_SCALAR))")
