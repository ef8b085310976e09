find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

# Not the widgets' header set: that holds Qt's OpenGL headers, which clash with gl.h.
kinetake_header_set(render -O2 HEADERS <QImage> <QMatrix4x4> <QPainter> LIBRARIES Qt6::Gui)
kinetake_library(render HEADER_SET render PUBLIC kinetake_catalog kinetake_io PRIVATE OpenGL::OpenGL OpenGL::EGL)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*.glsl")
qt_add_resources(kinetake_render shaders PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${shaders})

file(GLOB layers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/views/modules/*/render/*")
target_sources(kinetake_render PRIVATE ${layers})
