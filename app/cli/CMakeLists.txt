find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# The commands register themselves, so they are the program's own sources: a linker drops them from an archive.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(kinetake ${sources})
target_link_libraries(kinetake PRIVATE kinetake_io kinetake_render_modules CLI11::CLI11 fmt::fmt)
kinetake_use_header_set(kinetake model)
# CLI11 takes three times as long to compile with optimisation, and runs for a millisecond.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(kinetake PRIVATE KINETAKE_VERSION="${PROJECT_VERSION}")
