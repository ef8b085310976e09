# scripts/sanitize includes this in a build of its own. It instruments the model's libraries and tests, or only
# KINETAKE_SANITIZED_PARTS of them, and adds the target `sanitize`, which runs those tests.

function(kinetake_targets_under folder result)
    get_directory_property(found DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
    foreach(child IN LISTS children)
        kinetake_targets_under("${child}" below)
        list(APPEND found ${below})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

function(kinetake_sanitize)
    kinetake_targets_under("${PROJECT_SOURCE_DIR}" targets)
    set(runs)
    foreach(target IN LISTS targets)
        get_target_property(folder ${target} SOURCE_DIR)
        get_target_property(type ${target} TYPE)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        get_filename_component(part "${folder}" NAME)
        if(NOT folder MATCHES "^(model/|tests/(model/|fuzz|contract|support))" OR type STREQUAL "UTILITY"
           OR (KINETAKE_SANITIZED_PARTS AND NOT part IN_LIST KINETAKE_SANITIZED_PARTS))
            continue()
        endif()
        # Instruments make GCC warn of faults that aren't there.
        target_compile_options(${target} PRIVATE -fsanitize=${KINETAKE_SANITIZERS} -fno-sanitize-recover=all -g1 -w)
        if(NOT type STREQUAL "EXECUTABLE")
            target_compile_options(${target} PRIVATE -O1)
            continue()
        endif()
        target_link_options(${target} PRIVATE -fsanitize=${KINETAKE_SANITIZERS})
        list(APPEND runs COMMAND "${CMAKE_COMMAND}" -E env
             "TSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/cmake/thread-suppressions.txt"
             $<TARGET_FILE:${target}> --gtest_brief=1)
        list(APPEND programs ${target})
    endforeach()
    add_custom_target(sanitize ${runs} DEPENDS ${programs} USES_TERMINAL)
endfunction()

cmake_language(DEFER CALL kinetake_sanitize)
