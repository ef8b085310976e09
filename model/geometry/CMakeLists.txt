kinetake_library(geometry PUBLIC kinetake_core)
