kinetake_library(viewport WIDGETS PUBLIC kinetake_render kinetake_widgets Qt6::OpenGLWidgets)
