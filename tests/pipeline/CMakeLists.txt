# Tests that use the built program as other programs would. Each file is one test.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    string(REPLACE "_test" "" name "${name}")
    add_test(NAME pipeline.${name} COMMAND "${SYSTEM_PYTHON}" -B "${script}")
    set_tests_properties(pipeline.${name} PROPERTIES ENVIRONMENT "KINETAKE_BUILD=${PROJECT_BINARY_DIR}"
                         TIMEOUT 900 SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()

# The install test builds the example against the installed engine; this lets the linters see it too.
add_library(step_scene_example OBJECT "${PROJECT_SOURCE_DIR}/examples/step_scene/step_scene.cpp")
target_include_directories(step_scene_example PRIVATE "${PROJECT_SOURCE_DIR}/app/library")
