find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
kinetake_library(core PUBLIC tl::expected PRIVATE fmt::fmt TBB::tbb)
