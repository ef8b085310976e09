find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
kinetake_library(pattern PUBLIC kinetake_scene PRIVATE "${CLIPPER_LIBRARY}")
