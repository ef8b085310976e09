# Where things are installed, from the prefix. In a wheel, which pip builds, all is inside the Python package.
include(GNUInstallDirs)
if(SKBUILD)
    set(KINETAKE_PYTHON_DIR .)
    set(KINETAKE_PROGRAM_DIR kinetake/lib)
    set(KINETAKE_LIBRARY_DIR kinetake/lib)
else()
    set(KINETAKE_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where the Python package is installed")
    # The program finds the window and the OpenVDB module beside its own file, so the three share a folder.
    set(KINETAKE_PROGRAM_DIR lib/kinetake)
    set(KINETAKE_LIBRARY_DIR "${CMAKE_INSTALL_LIBDIR}")
endif()
