kinetake_library(dialogs WIDGETS PUBLIC kinetake_widgets kinetake_viewport kinetake_playback)

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.jpg"
     "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(kinetake_dialogs manual_pages PREFIX "/manual" BASE "${PROJECT_SOURCE_DIR}"
                 FILES ${manual} "${PROJECT_SOURCE_DIR}/README.md")
