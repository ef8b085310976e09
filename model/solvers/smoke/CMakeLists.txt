find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
kinetake_library(smoke PUBLIC kinetake_sim PRIVATE kinetake_simd Fontconfig::Fontconfig Freetype::Freetype)
target_compile_options(kinetake_smoke PRIVATE -ftree-vectorize)
