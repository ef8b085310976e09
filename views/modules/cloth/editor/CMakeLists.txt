kinetake_library(cloth_editor WIDGETS PUBLIC kinetake_cloth_render kinetake_tools PRIVATE Qt6::Svg)
