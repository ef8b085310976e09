# A family's folder views/modules/NAME/KIND is the library kinetake_NAME_KIND. There are two lists, so that
# the command line can draw without linking widgets.
foreach(kind render editor)
    file(GLOB libraries CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/views/modules"
         "${PROJECT_SOURCE_DIR}/views/modules/*/${kind}")
    list(TRANSFORM libraries REPLACE "^(.*)/(.*)$" "kinetake_\\1_\\2")
    add_library(kinetake_${kind}_modules STATIC ${kind}_modules.cpp ${kind}_modules.h)
    target_link_libraries(kinetake_${kind}_modules PUBLIC kinetake_render ${libraries})
    kinetake_use_header_set(kinetake_${kind}_modules render)
endforeach()
