cmake_minimum_required(VERSION 3.22)
project(Kinetake VERSION 1.1.0 DESCRIPTION "A desktop physics studio" LANGUAGES C CXX)

option(KINETAKE_TESTS "Build the tests" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Layout.cmake)

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Svg)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
# Eigen's own threads would make bits depend on the thread count.
target_compile_definitions(Eigen3::Eigen INTERFACE EIGEN_DONT_PARALLELIZE)
kinetake_header_set(model -O2)
kinetake_header_set(qt_core -O1 HEADERS <QtCore> LIBRARIES Qt6::Core)
kinetake_header_set(widgets -O1 HEADERS <QtWidgets> LIBRARIES Qt6::Widgets)
# The widgets' set holds Qt's OpenGL headers, which clash with the renderer's.
kinetake_header_set(render -O2 HEADERS <QImage> <QPainter> LIBRARIES Qt6::Gui)

kinetake_add_folders(model model/solvers views views/modules/* app)
add_subdirectory(packaging)

if(KINETAKE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
