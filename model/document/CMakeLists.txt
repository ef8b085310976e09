kinetake_library(document MOC PUBLIC kinetake_io Qt6::Core PRIVATE Qt6::Gui)
