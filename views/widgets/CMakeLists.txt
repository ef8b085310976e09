find_package(muparser REQUIRED)
kinetake_library(widgets WIDGETS PUBLIC kinetake_playback kinetake_io PRIVATE Qt6::Svg muparser::muparser)

file(GLOB art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(kinetake_widgets look PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES ${art} "${PROJECT_SOURCE_DIR}/resources/theme.qss")

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(source IN LISTS translations)
    get_filename_component(name "${source}" NAME_WE)
    add_custom_command(OUTPUT ${name}.qm COMMAND "${LRELEASE}" -silent "${source}" -qm ${name}.qm
                       DEPENDS "${source}" VERBATIM)
    qt_add_resources(kinetake_widgets ${name} PREFIX "/translations" BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
endforeach()
