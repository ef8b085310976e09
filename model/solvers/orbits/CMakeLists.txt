find_package(hwy REQUIRED)
kinetake_library(orbits PUBLIC kinetake_sim PRIVATE hwy::hwy)
