kinetake_test(recording kinetake_io)
target_compile_definitions(test_recording PRIVATE "SAMPLES=\"${PROJECT_SOURCE_DIR}/tests/samples\"")
