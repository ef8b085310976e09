find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME translations.complete
         COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/scripts/translations.py" --check)
