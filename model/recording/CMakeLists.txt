find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(TAKE_STORAGE REQUIRED IMPORTED_TARGET sqlite3 libzstd libxxhash)
kinetake_library(recording PUBLIC kinetake_engine PRIVATE PkgConfig::TAKE_STORAGE Threads::Threads)
target_compile_definitions(kinetake_recording PRIVATE
    "KINETAKE_BUILD=\"Kinetake ${PROJECT_VERSION}, ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
