kinetake_library(frame PUBLIC kinetake_scene)
