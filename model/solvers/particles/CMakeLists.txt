find_package(hwy REQUIRED)
kinetake_library(particles PUBLIC kinetake_sim PRIVATE hwy::hwy)
