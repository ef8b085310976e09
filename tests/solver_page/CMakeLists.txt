# Builds the code of docs/adding-a-solver.md, so that the page can't go stale.
set(page "${PROJECT_SOURCE_DIR}/docs/adding-a-solver.md")
set(catalog "${PROJECT_SOURCE_DIR}/model/catalog/modules.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}" "${catalog}")

kinetake_test(solver_page kinetake_solver_contract kinetake_io)
target_include_directories(test_solver_page PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

function(add_page_source name code)
    file(CONFIGURE OUTPUT "${name}" CONTENT "${code}" @ONLY)
    target_sources(test_solver_page PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endfunction()

file(READ "${page}" text)
set(header model/solvers/oscillators/oscillators_module.h)
foreach(name ${header} model/solvers/oscillators/oscillators_module.cpp tests/model/solvers/oscillators/oscillators_test.cpp)
    if(NOT text MATCHES "```cpp\n// ${name}\n([^`]*)```")
        message(FATAL_ERROR "${page} has no block for ${name}")
    endif()
    add_page_source(${name} "${CMAKE_MATCH_1}")
endforeach()

# The program's own list of modules, with the page's entry. The linker takes it in place of the catalog's.
file(READ "${catalog}" modules)
if(NOT modules MATCHES "oscillatorsModule")
    string(REPLACE "worldModule()" "oscillatorsModule(), worldModule()" modules "#include \"${header}\"\n${modules}")
endif()
add_page_source(modules.cpp "${modules}")
