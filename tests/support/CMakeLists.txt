kinetake_library(test_support PUBLIC kinetake_engine GTest::gtest GTest::gmock)
