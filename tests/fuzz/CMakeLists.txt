# Replays the samples without a fuzzer. scripts/fuzz builds parsers.cpp with libFuzzer.
kinetake_test(fuzz kinetake_io)
target_compile_definitions(test_fuzz PRIVATE "FUZZ_SAMPLES=\"${CMAKE_CURRENT_SOURCE_DIR}/samples\"")
