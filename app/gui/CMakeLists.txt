kinetake_library(gui WIDGETS PUBLIC kinetake_tools kinetake_panels kinetake_plots kinetake_timeline kinetake_dialogs
                 kinetake_render_modules kinetake_editor_modules)
target_compile_definitions(kinetake_gui PRIVATE KINETAKE_VERSION="${PROJECT_VERSION}")

# Each file in features/ defines a function of its own name, and the window calls them all.
file(GLOB features CONFIGURE_DEPENDS features/*.cpp)
foreach(feature IN LISTS features)
    get_filename_component(name "${feature}" NAME_WE)
    string(APPEND declarations "void ${name}(Workbench& bench);\n")
    string(APPEND calls "    features::${name}(bench);\n")
endforeach()
configure_file(features.cpp.in features.cpp @ONLY)
target_sources(kinetake_gui PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/features.cpp")
