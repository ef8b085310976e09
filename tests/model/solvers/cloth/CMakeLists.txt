kinetake_test(cloth kinetake_solver_contract kinetake_io hwy::hwy)
find_package(hwy REQUIRED)
set_source_files_properties(crossing_counter.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
