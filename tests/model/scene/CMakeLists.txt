kinetake_test(scene)
