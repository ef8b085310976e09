kinetake_library(playback MOC PUBLIC kinetake_document)
