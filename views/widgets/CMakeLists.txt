kinetake_library(widgets WIDGETS PUBLIC kinetake_scene PRIVATE Qt6::Svg)

file(GLOB art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(kinetake_widgets look PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES ${art} "${PROJECT_SOURCE_DIR}/resources/theme.qss")
