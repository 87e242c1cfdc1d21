find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One program a layer. `main` is the library that sets up what the layer's tests need.
function(welkin_tests layer main)
    welkin_executable(${layer}_tests ${layer})
    target_sources(${layer}_tests PRIVATE support/English.cpp)
    target_link_libraries(${layer}_tests PRIVATE ${main} GTest::gtest GTest::gmock ${ARGN})
    target_precompile_headers(${layer}_tests PRIVATE <gmock/gmock.h> <QString>)
    # Windows on one screen would take the focus from each other.
    if(Qt6::Test IN_LIST ARGN)
        set(lock RESOURCE_LOCK screen)
    endif()
    gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ${lock})
endfunction()

welkin_tests(model GTest::gtest_main welkin_model rapidcheck)
target_compile_definitions(model_tests PRIVATE WELKIN_DOCS="${PROJECT_SOURCE_DIR}/docs")

welkin_tests(app GTest::gtest_main Qt6::Gui welkin_model nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE WELKIN_PROGRAM="$<TARGET_FILE:welkin>")
add_dependencies(app_tests welkin)

find_package(Qt6 REQUIRED COMPONENTS Test)
welkin_tests(ui welkin_editor Qt6::Test)
target_precompile_headers(ui_tests PRIVATE <QApplication> <QMainWindow> <QTest>)

set(WELKIN_VECTORS ${PROJECT_SOURCE_DIR}/../shared/conformance CACHE PATH "Answers recorded from the real systems")
welkin_tests(conformance GTest::gtest_main welkin_model nlohmann_json::nlohmann_json)
target_compile_definitions(conformance_tests PRIVATE WELKIN_VECTORS="${WELKIN_VECTORS}")

welkin_tests(preview GTest::gtest_main welkin_preview Qt6::Test)

welkin_tests(translations GTest::gtest_main welkin_translations)
list(JOIN WELKIN_EXTRACTION " " extraction)
target_compile_definitions(translations_tests PRIVATE WELKIN_SOURCES="${PROJECT_SOURCE_DIR}"
    WELKIN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" WELKIN_EXTRACTION="${extraction}")

welkin_tests(pixel GTest::gtest_main welkin_pixel)

find_package(benchmark REQUIRED)
welkin_executable(welkin_bench bench)
target_link_libraries(welkin_bench PRIVATE welkin_render welkin_pixel benchmark::benchmark)
welkin_executable(welkin_studio_bench bench_studio)
target_link_libraries(welkin_studio_bench PRIVATE welkin_editor Qt6::Test benchmark::benchmark)

welkin_tests(netsync welkin_netsync nlohmann_json::nlohmann_json)
target_precompile_headers(netsync_tests PRIVATE <QProcess> <QWebSocket> <nlohmann/json.hpp>)
target_compile_definitions(netsync_tests PRIVATE WELKIN_SOURCES="${PROJECT_SOURCE_DIR}")
add_dependencies(netsync_tests welkin)

target_link_libraries(model_tests PRIVATE nlohmann_json::nlohmann_json)

foreach(target netsync_tests ui_tests)
    target_compile_definitions(${target} PRIVATE WELKIN_PROGRAMS="$<TARGET_FILE_DIR:welkin-server>")
    add_dependencies(${target} welkin-server)
endforeach()

welkin_executable(welkin_wire_bench bench_wire)
target_sources(welkin_wire_bench PRIVATE bench/Main.cpp)
target_link_libraries(welkin_wire_bench PRIVATE welkin_netsync benchmark::benchmark)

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

# Without libFuzzer it is only compiled, so that it keeps up with the code.
if(WELKIN_FUZZ)
    welkin_executable(welkin_fuzz fuzz)
    target_link_options(welkin_fuzz PRIVATE -fsanitize=fuzzer)
else()
    welkin_library(welkin_fuzz fuzz)
endif()
target_link_libraries(welkin_fuzz PRIVATE welkin_lua nlohmann_json::nlohmann_json)
