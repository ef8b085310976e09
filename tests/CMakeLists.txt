find_package(GTest REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Test)
include(GoogleTest)
# Qt Test defines QT_TESTCASE_BUILDDIR anew for each folder, and then no precompiled header would fit.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

kinetake_header_set(tests -O0 HEADERS <gtest/gtest.h> LIBRARIES GTest::gtest)
kinetake_header_set(widget_tests -O0 HEADERS <gtest/gtest.h> <QtWidgets> <QTest>
                    LIBRARIES GTest::gtest Qt6::Widgets Qt6::Test)

kinetake_add_folders(. benchmarks model model/solvers views app)
