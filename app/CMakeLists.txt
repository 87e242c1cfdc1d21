add_compile_definitions(WELKIN_VERSION="${PROJECT_VERSION}")

# What `welkin` and `welkin-admin` share, without a GUI library.
set(shared cli/Output.cpp cli/Program.cpp)
welkin_library(welkin_console cli/live)
target_sources(welkin_console PRIVATE ${shared})
welkin_sources_per_unit(welkin_console 12)
target_link_libraries(welkin_console PUBLIC welkin_netsync welkin_translations CLI11::CLI11 nlohmann_json::nlohmann_json)

welkin_program(welkin)
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.cpp cli/*.h)
list(REMOVE_ITEM commands ${shared})
target_sources(welkin PRIVATE ${commands})
welkin_sources_per_unit(welkin 12)
target_link_libraries(welkin PRIVATE welkin_pictures welkin_console)

welkin_program(welkin-admin admin)
target_link_libraries(welkin-admin PRIVATE welkin_console)

welkin_program(welkin-server server)
target_link_libraries(welkin-server PRIVATE welkin_lua welkin_translations external::httplib)

welkin_program(welkin-studio studio)
target_link_libraries(welkin-studio PRIVATE welkin_editor)

welkin_optimise_lightly(welkin_console welkin welkin-admin welkin-server welkin-studio)
foreach(target welkin_console welkin welkin-admin welkin-server)
    target_precompile_headers(${target} REUSE_FROM welkin_netsync)
endforeach()

if(WIN32)
    foreach(program welkin welkin-admin welkin-server)
        target_sources(${program} PRIVATE windows/Utf8Console.cpp)
    endforeach()
    set_target_properties(welkin-studio PROPERTIES WIN32_EXECUTABLE ON)
else()
    # On Windows, Qt renames `main` by a macro that those headers were compiled without.
    target_precompile_headers(welkin-studio REUSE_FROM welkin_widget_headers)
endif()
