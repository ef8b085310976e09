kinetake_library(playback MOC PUBLIC kinetake_document)
# Nothing here is hot, and Qt's headers compile much faster so.
target_compile_options(kinetake_playback PRIVATE $<$<CONFIG:Release>:-O1>)
