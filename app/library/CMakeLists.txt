# The engine for other programs. It is a shared library, so that they need none of its dependencies' headers.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(kinetake_library SHARED ${sources})
target_link_libraries(kinetake_library PRIVATE kinetake_engine kinetake_io)
target_link_options(kinetake_library PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(kinetake_library PROPERTIES OUTPUT_NAME kinetake EXPORT_NAME engine
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# It draws and exports through the program, which it finds from its own folder.
file(RELATIVE_PATH program "/${KINETAKE_LIBRARY_DIR}" "/${KINETAKE_PROGRAM_DIR}/kinetake")
target_compile_definitions(kinetake_library PRIVATE KINETAKE_VERSION="${PROJECT_VERSION}"
                           KINETAKE_INSTALLED_PROGRAM="${program}")
