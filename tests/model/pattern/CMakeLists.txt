kinetake_test(pattern kinetake_io)
target_compile_definitions(test_pattern PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/tests/fuzz/samples")
