# Through the shared library, as other programs reach it.
kinetake_test(library kinetake_library)
