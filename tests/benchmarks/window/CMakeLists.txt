# The tests build it, but never run it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(window_benchmark ${sources})
target_link_libraries(window_benchmark PRIVATE kinetake_gui)
kinetake_use_header_set(window_benchmark widget_tests)
add_dependencies(window_benchmark kinetake kinetake-studio)
