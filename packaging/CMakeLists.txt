include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The editor's Help looks for it here. In a build, that is a folder of links to the checkout.
set(manual share/doc/pixel-raiders)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${manual}")
foreach(part README.md CHANGELOG.md LICENSE docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${PROJECT_BINARY_DIR}/${manual}/${part}"
        RESULT ignored SYMBOLIC)
endforeach()
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION "${manual}")
install(FILES ../LICENSE DESTINATION "${manual}" RENAME copyright)
install(DIRECTORY ../docs DESTINATION "${manual}")

# For find_package(PixelRaiders).
set(package "${CMAKE_INSTALL_DATADIR}/cmake/PixelRaiders")
install(TARGETS atlas-packer EXPORT PixelRaidersTargets DESTINATION bin)
install(EXPORT PixelRaidersTargets NAMESPACE PixelRaiders:: DESTINATION "${package}")
write_basic_package_version_file(PixelRaidersConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES PixelRaidersConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/PixelRaidersConfigVersion.cmake"
    DESTINATION "${package}")

if(RAIDERS_PACKER_ONLY)
    return()
endif()
if(WIN32)
    include(windows/Resources.cmake)
    return()
endif()

# The programs look for the pack at ../share/pixel-raiders, so these two are not configurable.
install(TARGETS raiders raiders-editor DESTINATION bin)
install(FILES "${PROJECT_BINARY_DIR}/share/pixel-raiders/pixel-raiders.raiders"
    DESTINATION share/pixel-raiders)

install(FILES pixel-raiders.desktop pixel-raiders-editor.desktop
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES pixel-raiders.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128")
install(FILES icons/pixel-raiders.png icons/pixel-raiders-editor.png DESTINATION "${icons}/apps")
install(FILES icons/application-x-pixel-raiders-pack.png DESTINATION "${icons}/mimetypes")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pixel-raiders)
set(CPACK_PACKAGE_CONTACT "The Pixel Raiders project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "retro arcade games, with their editor and sprite packer")
set(CPACK_PACKAGE_DESCRIPTION
    "Six arcade games, an editor for their levels and sprites, and a packer\nfor spritesheets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, librsvg2-2, libgl1, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libgl1-mesa-dri, qt6-wayland, qt6-image-formats-plugins, shared-mime-info, hicolor-icon-theme")
include(CPack)
