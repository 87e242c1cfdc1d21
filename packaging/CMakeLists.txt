if(WIN32)
    include(windows/Install.cmake)
    return()
endif()

# Two components, `studio` and `server`, which install together or apart.
include(GNUInstallDirs)

# A program that hosts scripts looks for welkin-lua in its own folder. So each host has a folder to itself, and
# a link in bin/.
function(welkin_install_host component)
    set(host welkin-${component})
    set(folder ${CMAKE_INSTALL_LIBEXECDIR}/${host})
    install(TARGETS ${host} welkin-lua DESTINATION ${folder} COMPONENT ${component})
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR})
    file(CREATE_LINK ${folder}/${host} ${CMAKE_CURRENT_BINARY_DIR}/${host} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${host} TYPE BIN COMPONENT ${component})
endfunction()

# Further arguments leave parts of docs/ out.
function(welkin_install_manual component)
    set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/welkin-${component})
    install(FILES copyright DESTINATION ${folder} COMPONENT ${component})
    install(FILES ../README.md ../CHANGELOG.md DESTINATION ${folder} COMPONENT ${component})
    install(DIRECTORY ../docs DESTINATION ${folder} COMPONENT ${component} ${ARGN})
endfunction()

welkin_install_host(studio)
welkin_install_manual(studio)
install(TARGETS welkin COMPONENT studio)
install(DIRECTORY ../resources/samples ../resources/open77 DESTINATION ${CMAKE_INSTALL_DATADIR}/welkin COMPONENT studio)

welkin_install_host(server)
welkin_install_manual(server REGEX "/(gallery|pictures)$|\\.(jpg|png)$" EXCLUDE)
install(TARGETS welkin-admin COMPONENT server)
install(DIRECTORY ../resources/open77 DESTINATION ${CMAKE_INSTALL_DATADIR}/welkin-server COMPONENT server)

set(CPACK_PACKAGE_NAME welkin)
set(CPACK_PACKAGE_VENDOR Welkin)
set(CPACK_STRIP_FILES ON)
include(linux/Install.cmake)
include(debian/Packages.cmake)
include(CPack)
