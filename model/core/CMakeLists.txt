find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
kinetake_library(core PRIVATE fmt::fmt TBB::tbb)
