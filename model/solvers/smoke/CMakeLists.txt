find_package(hwy REQUIRED)
kinetake_library(smoke PUBLIC kinetake_sim PRIVATE hwy::hwy)
