# Run by CPack on the staged files: Debian wants a changelog in its own format, and that and the man pages compressed.
set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(changelog ${share}/doc/welkin-${component}/changelog)
    file(WRITE ${changelog} "welkin-${component} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * CHANGELOG.md, beside this file, tells what is new.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    file(GLOB pages ${share}/man/man1/*.1)
    execute_process(COMMAND gzip -9n ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
