kinetake_test(settings WIDGETS kinetake_window_support)
set_source_files_properties(settings_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
