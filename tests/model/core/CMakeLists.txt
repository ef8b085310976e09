kinetake_test(core)
