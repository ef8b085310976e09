find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
kinetake_library(render HEADER_SET render PUBLIC kinetake_catalog kinetake_document PRIVATE OpenGL::OpenGL OpenGL::EGL)
kinetake_shaders(kinetake_render "${PROJECT_SOURCE_DIR}/resources/shaders")
