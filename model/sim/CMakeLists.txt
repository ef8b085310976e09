kinetake_library(sim PUBLIC kinetake_frame)
