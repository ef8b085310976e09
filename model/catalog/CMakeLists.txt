# Every folder of solvers is a library of the same name.
file(GLOB solvers RELATIVE "${PROJECT_SOURCE_DIR}/model/solvers" "${PROJECT_SOURCE_DIR}/model/solvers/*")
list(TRANSFORM solvers PREPEND kinetake_)
kinetake_library(catalog PUBLIC kinetake_sim ${solvers})
