find_package(hwy REQUIRED)
kinetake_library(cloth PUBLIC kinetake_sim PRIVATE hwy::hwy)
