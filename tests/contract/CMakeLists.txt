# Objects, not an archive, or the linker would drop tests that nothing calls.
add_library(kinetake_solver_contract OBJECT solver_contract.cpp)
target_link_libraries(kinetake_solver_contract PUBLIC kinetake_test_support)
kinetake_use_header_set(kinetake_solver_contract tests)
