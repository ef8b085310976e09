kinetake_library(smoke_render HEADER_SET render PUBLIC kinetake_render)
kinetake_shaders(kinetake_smoke_render "${CMAKE_CURRENT_SOURCE_DIR}")
