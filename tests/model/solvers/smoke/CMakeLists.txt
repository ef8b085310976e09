find_package(hwy REQUIRED)
kinetake_test(smoke kinetake_solver_contract hwy::hwy)
