set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Documents.cmake)
# `./dev package` names whoever builds them.
set(CPACK_PACKAGE_CONTACT "Unnamed packager <root@localhost>")
# So that each package's description starts with a summary of its own.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_STUDIO_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_STUDIO_DESCRIPTION "studio for a game's sky
Welkin opens a MaSzyna scenery, a 1681-engine script or an Open77 config.lua,
shows its sky as the weather is edited, and controls a running server.

This package has the studio, the welkin command, samples and the manual.")
# What is loaded at run time, and so escapes dpkg-shlibdeps: the GL drivers, two fonts, time zones and Qt's own
# translations. The plugins for X11, offscreen drawing, JPEG, SVG and TLS come with the Qt libraries that are linked.
set(CPACK_DEBIAN_STUDIO_PACKAGE_DEPENDS "libegl-mesa0, libglx-mesa0, libgl1-mesa-dri, libgl1, libopengl0, \
fonts-inter, fonts-dejavu-core, qt6-translations-l10n, hicolor-icon-theme, tzdata")
set(CPACK_DEBIAN_STUDIO_PACKAGE_RECOMMENDS "ca-certificates, shared-mime-info, xdg-utils")
set(CPACK_DEBIAN_STUDIO_PACKAGE_SUGGESTS "welkin-server")

set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "server for a game world's time and weather
It keeps the clock and the weather of each bucket by Open77's rules, serves
them over WebSocket, and runs Lua resources. It needs no GUI library.

This package has the server, its systemd unit, and the welkin-admin command,
which makes keys and controls a server.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "init-system-helpers (>= 1.52), tzdata")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS "ca-certificates")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "openssl, qt6-translations-l10n")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/server/)
