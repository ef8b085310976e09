find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)
kinetake_library(io PUBLIC kinetake_recording PRIVATE assimp::assimp nlohmann_json::nlohmann_json)
include(embed_examples.cmake)
