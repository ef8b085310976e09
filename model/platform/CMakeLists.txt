kinetake_library(platform PUBLIC kinetake_core PRIVATE ${CMAKE_DL_LIBS})
