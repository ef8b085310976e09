cmake_minimum_required(VERSION 3.22)
project(StepScene LANGUAGES CXX)

find_package(Kinetake 1.0 REQUIRED)
add_executable(step_scene step_scene.cpp)
target_link_libraries(step_scene PRIVATE Kinetake::engine)
