find_package(hwy REQUIRED)

# kinetake_simd_targets(NAME highway_targets...) makes `kinetake_simd_NAME`. Kernels that link it are built for
# these x86 targets, for NEON and for plain C++, and Highway picks one at run time.
#
# It is an allow-list, because each Highway release adds targets that a deny-list would let in. Scalable vectors
# (SVE, RVV) must stay out: they have no fixed size, so they can't be members of a struct.
function(kinetake_simd_targets name)
    string(JOIN "|" allowed ${ARGN} HWY_NEON HWY_EMU128 HWY_SCALAR)
    add_library(kinetake_simd_${name} INTERFACE)
    target_link_libraries(kinetake_simd_${name} INTERFACE hwy::hwy)
    target_compile_definitions(kinetake_simd_${name} INTERFACE "HWY_DISABLED_TARGETS=(~(${allowed}))")
endfunction()

# Each target adds build time, so a solver links the shortest list that it gains from. floats_inl.h is at most
# eight lanes wide, and gains nothing from AVX-512.
kinetake_simd_targets(avx2 HWY_AVX2)
kinetake_simd_targets(sse4_avx2 HWY_SSE4 HWY_AVX2)
kinetake_simd_targets(sse4_avx2_avx512 HWY_SSE4 HWY_AVX2 HWY_AVX3)
