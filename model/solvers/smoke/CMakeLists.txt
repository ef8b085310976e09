kinetake_library(smoke PUBLIC kinetake_sim PRIVATE kinetake_simd)
target_compile_options(kinetake_smoke PRIVATE -ftree-vectorize)
