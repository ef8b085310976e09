# The Python package, complete in build/python. It binds the public C++ library, and nothing else.
if(NOT SKBUILD)
    find_program(Python_EXECUTABLE python3 HINTS /usr/bin REQUIRED)
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(package "${PROJECT_BINARY_DIR}/python/kinetake")
pybind11_add_module(kinetake_python NO_EXTRAS native.cpp)
target_include_directories(kinetake_python PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(kinetake_python PRIVATE kinetake_library)
target_compile_options(kinetake_python PRIVATE -O1)
file(RELATIVE_PATH library "/${KINETAKE_PYTHON_DIR}/kinetake" "/${KINETAKE_LIBRARY_DIR}")
set_target_properties(kinetake_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY "${package}"
                      INSTALL_RPATH "$ORIGIN/${library}")

file(GLOB sources CONFIGURE_DEPENDS kinetake/*.py kinetake/*.pyi kinetake/py.typed)
add_custom_command(OUTPUT "${package}/types.pyi" DEPENDS ${sources} write_stubs.py kinetake
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${sources} "${package}"
    COMMAND "${Python_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/write_stubs.py" "$<TARGET_FILE:kinetake>"
            "${package}/types.pyi" VERBATIM)
add_custom_target(python ALL DEPENDS "${package}/types.pyi" kinetake_python)

install(TARGETS kinetake_python LIBRARY DESTINATION "${KINETAKE_PYTHON_DIR}/kinetake" COMPONENT engine)
install(FILES ${sources} "${package}/types.pyi" DESTINATION "${KINETAKE_PYTHON_DIR}/kinetake" COMPONENT engine)
