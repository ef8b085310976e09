# The window is a program of its own, so that the commands load no widgets.
add_executable(kinetake-studio main.cpp)
target_link_libraries(kinetake-studio PRIVATE kinetake_gui)
kinetake_use_header_set(kinetake-studio widgets)
