# One folder is one target, made of the sources in it.

# Adds every child of these folders that has a CMakeLists.txt.
function(kinetake_add_folders)
    foreach(parent IN LISTS ARGN)
        file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt")
        foreach(list IN LISTS lists)
            get_filename_component(folder "${list}" DIRECTORY)
            add_subdirectory("${folder}")
        endforeach()
    endforeach()
endfunction()

# kinetake_header_set(NAME LEVEL HEADERS headers... LIBRARIES libraries...) precompiles these headers and
# Eigen's for many targets, which are built at this optimisation level.
function(kinetake_header_set name level)
    cmake_parse_arguments(ARG "" "" "HEADERS;LIBRARIES" ${ARGN})
    set(owner precompiled_${name})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${owner} STATIC EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
    target_link_libraries(${owner} PUBLIC Eigen3::Eigen ${ARG_LIBRARIES})
    target_compile_options(${owner} PRIVATE $<$<CONFIG:Release>:${level}> -fpch-preprocess)
    target_precompile_headers(${owner} PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <optional>
                              <span> <variant> <vector> <Eigen/Geometry> ${ARG_HEADERS})
endfunction()

function(kinetake_use_header_set target name)
    get_target_property(options precompiled_${name} COMPILE_OPTIONS)
    get_target_property(libraries precompiled_${name} LINK_LIBRARIES)
    target_compile_options(${target} PRIVATE ${options})
    target_link_libraries(${target} PUBLIC ${libraries})
    target_precompile_headers(${target} REUSE_FROM precompiled_${name})
endfunction()

# kinetake_library(NAME [MOC] [WIDGETS] [HEADER_SET name] [PUBLIC libraries...] [PRIVATE libraries...]) makes
# `kinetake_NAME`. MOC runs Qt's moc and rcc, and links Qt Core. WIDGETS links Qt Widgets too.
function(kinetake_library name)
    cmake_parse_arguments(ARG "MOC;WIDGETS" "HEADER_SET" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    set(target kinetake_${name})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(ARG_HEADER_SET)
        kinetake_use_header_set(${target} ${ARG_HEADER_SET})
    elseif(ARG_WIDGETS)
        kinetake_use_header_set(${target} widgets)
    elseif(ARG_MOC)
        kinetake_use_header_set(${target} qt_core)
    else()
        kinetake_use_header_set(${target} model)
    endif()
    if(ARG_MOC OR ARG_WIDGETS)
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
    endif()
endfunction()

# Builds a folder's shaders into a target, where gl::Program finds them by name.
function(kinetake_shaders target folder)
    file(GLOB shaders CONFIGURE_DEPENDS "${folder}/*.glsl")
    qt_add_resources(${target} ${target}_shaders PREFIX /shaders BASE "${folder}" FILES ${shaders})
endfunction()

# kinetake_test(NAME [WIDGETS] libraries...) makes the GoogleTest program `test_NAME`.
function(kinetake_test name)
    cmake_parse_arguments(ARG "WIDGETS" "" "" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    set(target test_${name})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE ${ARG_UNPARSED_ARGUMENTS} kinetake_test_support GTest::gtest_main)
    if(ARG_WIDGETS)
        kinetake_use_header_set(${target} widget_tests)
    else()
        kinetake_use_header_set(${target} tests)
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120
                         TEST_PREFIX "${name}." PROPERTIES TIMEOUT 900)
endfunction()
