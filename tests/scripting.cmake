welkin_library(welkin_stand_in standin)
target_link_libraries(welkin_stand_in PUBLIC welkin_lua PRIVATE Qt6::Test)
target_compile_definitions(welkin_stand_in PUBLIC WELKIN_RESOURCES="${PROJECT_SOURCE_DIR}/resources/open77")

# A host looks for welkin-lua beside its own program.
add_custom_target(welkin_lua_for_tests
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:welkin-lua> ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(welkin_stand_in welkin_lua_for_tests)

welkin_tests(scripting welkin_stand_in)
target_link_libraries(scripting_tests PRIVATE Qt6::Test)
target_precompile_headers(scripting_tests PRIVATE <QCoreApplication> <QProcess> <QTest> <QTimer> <tl/expected.hpp>)
target_compile_definitions(scripting_tests PRIVATE
    WELKIN_PROGRAMS="$<TARGET_FILE_DIR:welkin>" WELKIN_SPECIFICATIONS="${WELKIN_VECTORS}/../spec")
add_dependencies(scripting_tests welkin welkin-server)

target_link_libraries(ui_tests PRIVATE welkin_stand_in)
