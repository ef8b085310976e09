find_package(PkgConfig REQUIRED)
pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
kinetake_library(rigid PUBLIC kinetake_sim PRIVATE PkgConfig::ODE)
