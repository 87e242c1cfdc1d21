# Run by `cmake --install`, since the unit names its files in full and only then is the prefix certain.
include(GNUInstallDirs)
set(programs ${CMAKE_INSTALL_FULL_BINDIR})
set(settings ${CMAKE_INSTALL_FULL_SYSCONFDIR}/welkin)

# Several prefixes may be installed from one build at once.
string(MD5 place "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(made ${scratch}/${place})
configure_file(${CMAKE_CURRENT_LIST_DIR}/welkin-server.service.in ${made}/welkin-server.service @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/server.env.in ${made}/server.env @ONLY)
file(INSTALL ${made}/welkin-server.service DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/systemd/system)

foreach(file ${made}/server.env ${CMAKE_CURRENT_LIST_DIR}/server.welkin ${CMAKE_CURRENT_LIST_DIR}/acl.json)
    cmake_path(GET file FILENAME name)
    if(EXISTS $ENV{DESTDIR}${settings}/${name})
        message(STATUS "Keeping: $ENV{DESTDIR}${settings}/${name}")
    else()
        file(INSTALL ${file} DESTINATION ${settings})
    endif()
endforeach()
file(REMOVE_RECURSE ${made})
