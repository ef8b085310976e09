kinetake_library(orbits PUBLIC kinetake_sim PRIVATE kinetake_simd)
