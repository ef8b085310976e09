find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)
kinetake_library(io PUBLIC kinetake_recording PRIVATE assimp::assimp nlohmann_json::nlohmann_json)
include(embed_examples.cmake)

# Debian's OpenVDB has no working CMake package. Its templates take long to optimise, for no gain here.
find_library(OPENVDB_LIBRARY openvdb REQUIRED)
find_package(Imath REQUIRED)
find_package(TBB REQUIRED)
target_link_libraries(kinetake_io PRIVATE "${OPENVDB_LIBRARY}" Imath::Imath TBB::tbb)
set_source_files_properties(export_vdb.cpp PROPERTIES COMPILE_OPTIONS -O1)
