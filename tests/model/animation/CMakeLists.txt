kinetake_test(animation kinetake_io)
