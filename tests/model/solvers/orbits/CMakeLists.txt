find_package(hwy REQUIRED)
kinetake_test(orbits kinetake_solver_contract hwy::hwy)
