set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})

install(FILES ${here}/welkin-studio.desktop DESTINATION ${share}/applications COMPONENT studio)
install(FILES ${here}/welkin-mime.xml RENAME welkin.xml DESTINATION ${share}/mime/packages COMPONENT studio)
install(FILES ${here}/local.welkin.studio.metainfo.xml DESTINATION ${share}/metainfo COMPONENT studio)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/welkin.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT studio)
install(FILES ${here}/man/welkin.1 ${here}/man/welkin-studio.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT studio)

install(FILES ${here}/man/welkin-admin.1 ${here}/man/welkin-server.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT server)
install(CODE "
    set(CMAKE_INSTALL_BINDIR [[${CMAKE_INSTALL_BINDIR}]])
    set(CMAKE_INSTALL_LIBDIR [[${CMAKE_INSTALL_LIBDIR}]])
    set(CMAKE_INSTALL_SYSCONFDIR [[${CMAKE_INSTALL_SYSCONFDIR}]])
    set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
    include([[${here}/InstallService.cmake]])" COMPONENT server)
