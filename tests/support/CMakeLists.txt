kinetake_library(test_support HEADER_SET tests PUBLIC kinetake_engine GTest::gtest GTest::gmock)
