# Installing, the Debian package, and the documents that the program writes about itself.

include(CMakePackageConfigHelpers)

add_custom_target(reference
    COMMAND kinetake reference -o "${PROJECT_SOURCE_DIR}/docs/reference.md"
    COMMAND kinetake reference --schema -o "${PROJECT_SOURCE_DIR}/docs/scene.schema.json"
    COMMENT "Writing the property reference and the scene schema" VERBATIM)

set(manual "${CMAKE_CURRENT_BINARY_DIR}/kinetake.1.gz")
add_custom_command(OUTPUT "${manual}" DEPENDS kinetake write_manual.cmake kinetake.1.in
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:kinetake>" "-DVERSION=${PROJECT_VERSION}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/write_manual.cmake" VERBATIM)
add_custom_target(manual ALL DEPENDS "${manual}")

set(private "${KINETAKE_PROGRAM_DIR}")
install(TARGETS kinetake kinetake_vdb RUNTIME DESTINATION ${private} COMPONENT engine
        LIBRARY DESTINATION ${private} COMPONENT engine)
install(TARGETS kinetake-studio RUNTIME DESTINATION ${private})
file(RELATIVE_PATH program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}/${private}/kinetake")
file(CREATE_LINK "${program}" "${CMAKE_CURRENT_BINARY_DIR}/kinetake" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/kinetake" TYPE BIN)

set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES kinetake.desktop DESTINATION "${data}/applications")
install(FILES kinetake.xml DESTINATION "${data}/mime/packages")
install(FILES ../resources/icons/kinetake.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES completion.sh DESTINATION "${data}/bash-completion/completions" RENAME kinetake)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY ../docs ../examples DESTINATION "${data}/doc/kinetake")
install(FILES ../LICENSE DESTINATION "${data}/doc/kinetake" RENAME copyright)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Kinetake")
install(TARGETS kinetake_library EXPORT Kinetake LIBRARY DESTINATION "${KINETAKE_LIBRARY_DIR}" COMPONENT engine
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY ../app/library/kinetake TYPE INCLUDE)
install(EXPORT Kinetake NAMESPACE Kinetake:: FILE KinetakeConfig.cmake DESTINATION "${package}")
write_basic_package_version_file(KinetakeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/KinetakeConfigVersion.cmake" DESTINATION "${package}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kinetake)
set(CPACK_PACKAGE_CONTACT "The Kinetake project")
set(CPACK_PACKAGE_DESCRIPTION "Simulates cloth, smoke, rigid bodies, stars and particles in real time, records each run exactly,
and exports it to Blender, video and Python.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the scan of linked libraries can't see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), libegl-mesa0, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, python3-numpy, fonts-inter, fonts-wqy-microhei, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "slurm-client")
include(CPack)
