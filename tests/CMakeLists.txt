find_package(GTest REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Test)
include(GoogleTest)

kinetake_header_set(tests -O0 HEADERS <gtest/gtest.h> LIBRARIES GTest::gtest)
kinetake_header_set(widget_tests -O0 HEADERS <gtest/gtest.h> <QtWidgets> <QTest>
                    LIBRARIES GTest::gtest Qt6::Widgets Qt6::Test)

kinetake_add_folders(. model model/solvers views app)
