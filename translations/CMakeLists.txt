welkin_library(welkin_translations .)
target_link_libraries(welkin_translations PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS welkin_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()
# Uncompressed, a catalogue is searched where it lies, and costs a program's start nothing.
qt_add_resources(welkin_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
    OPTIONS --no-compress)

# What lupdate is told, from the project's root, by `./dev translate` and by the test of the catalogues.
set(extraction -silent -locations none -no-obsolete -I . -extensions cpp,h app editor model netsync preview translations)
set(WELKIN_EXTRACTION ${extraction} PARENT_SCOPE)

# English needs only its plural forms.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/welkin_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(translate
    COMMAND Qt6::lupdate ${extraction} -ts ${catalogues}
    COMMAND Qt6::lupdate ${extraction} -pluralonly -ts ${english}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
