kinetake_test(render kinetake_render)
