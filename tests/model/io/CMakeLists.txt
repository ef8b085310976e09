kinetake_test(io kinetake_io)
