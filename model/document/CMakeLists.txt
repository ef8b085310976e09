kinetake_library(document MOC PUBLIC kinetake_io Qt6::Core PRIVATE Qt6::Gui)
# Nothing here is hot, and Qt's headers compile much faster so.
target_compile_options(kinetake_document PRIVATE $<$<CONFIG:Release>:-O1>)
