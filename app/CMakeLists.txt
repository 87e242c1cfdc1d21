find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

set(WELKIN_PROGRAM_DIR ${PROJECT_BINARY_DIR}/bin CACHE PATH "Where the programs are left")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${WELKIN_PROGRAM_DIR})
add_compile_definitions(WELKIN_VERSION="${PROJECT_VERSION}")

welkin_executable(welkin cli)
target_link_libraries(welkin PRIVATE welkin_pictures welkin_translations CLI11::CLI11)
target_link_libraries(welkin PRIVATE welkin_netsync nlohmann_json::nlohmann_json)

welkin_executable(welkin-server server)
target_link_libraries(welkin-server PRIVATE welkin_lua welkin_translations)

welkin_executable(welkin-studio studio)
target_link_libraries(welkin-studio PRIVATE welkin_editor)
set_target_properties(welkin-studio PROPERTIES WIN32_EXECUTABLE ON)
