# The engine for other programs. It is a shared library, so that they need none of its dependencies' headers.
add_library(kinetake_library SHARED simulation.cpp kinetake/simulation.h)
target_link_libraries(kinetake_library PRIVATE kinetake_engine kinetake_io)
target_link_options(kinetake_library PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(kinetake_library PROPERTIES OUTPUT_NAME kinetake EXPORT_NAME engine
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
