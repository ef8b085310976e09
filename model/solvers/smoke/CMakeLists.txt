kinetake_library(smoke PUBLIC kinetake_sim PRIVATE kinetake_simd_avx2)
target_compile_options(kinetake_smoke PRIVATE -ftree-vectorize)
