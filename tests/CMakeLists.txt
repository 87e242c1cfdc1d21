find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(WELKIN_OUTSIDE_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Other people's data, which a few tests read")

# One program a folder.
#   MAIN      its `main`, unless the folder has one: `plain`, or `core` for one with a QCoreApplication
#   LINKS     libraries
#   RUNS      the programs that it starts, from the folder WELKIN_PROGRAMS
#   DEFINES   further macros
#   HEADERS   further headers to precompile
#   SCREEN    the filter of its tests that open windows, which on one screen would take the focus from each other
function(welkin_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 its "" "MAIN;SCREEN" "LINKS;RUNS;DEFINES;HEADERS")
    set(target ${folder}_tests)
    welkin_executable(${target} ${folder})
    target_sources(${target} PRIVATE support/English.cpp support/OwnCache.cpp)
    if(its_MAIN STREQUAL core)
        target_sources(${target} PRIVATE support/CoreMain.cpp)
    elseif(its_MAIN STREQUAL plain)
        target_link_libraries(${target} PRIVATE GTest::gtest_main)
    endif()
    # A test's macros make it several times the work of another source.
    welkin_sources_per_unit(${target} 14)
    target_link_libraries(${target} PRIVATE ${its_LINKS} GTest::gtest GTest::gmock)
    target_compile_definitions(${target} PRIVATE ${its_DEFINES})
    # Optimising a test takes far longer than it saves. What it tests is optimised all the same.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O0>)
    welkin_precompile(${target} <gmock/gmock.h> ${its_HEADERS})
    if(its_RUNS)
        add_dependencies(${target} ${its_RUNS})
        target_compile_definitions(${target} PRIVATE WELKIN_PROGRAMS="$<TARGET_FILE_DIR:welkin>")
    endif()
    set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
    if(NOT its_SCREEN)
        gtest_discover_tests(${target} ${discovery})
        return()
    endif()
    # They take turns, and so start first, with the others beside them.
    gtest_discover_tests(${target} TEST_FILTER ${its_SCREEN} ${discovery} RESOURCE_LOCK screen COST 1000)
    gtest_discover_tests(${target} TEST_FILTER -${its_SCREEN} ${discovery})
endfunction()

set(json nlohmann_json::nlohmann_json)
set(sources WELKIN_SOURCES="${PROJECT_SOURCE_DIR}")

# An RCON server. Its Lua host looks for welkin-lua beside the test program.
welkin_library(welkin_stand_in standin)
target_link_libraries(welkin_stand_in PUBLIC welkin_lua)
target_compile_definitions(welkin_stand_in PUBLIC WELKIN_RESOURCES="${PROJECT_SOURCE_DIR}/resources/open77")
add_custom_target(welkin_lua_for_tests
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:welkin-lua> ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(welkin_stand_in welkin_lua_for_tests)

get_property(layers GLOBAL PROPERTY WELKIN_LAYERS)
welkin_tests(model MAIN plain
    LINKS welkin_model rapidcheck ${json}
    HEADERS <tests/support/Documents.h> <tests/support/Folder.h> <rapidcheck.h>
    DEFINES ${sources} WELKIN_LAYERS="${layers}" WELKIN_DOCS="${PROJECT_SOURCE_DIR}/docs")

welkin_tests(conformance MAIN plain
    LINKS welkin_model ${json}
    DEFINES ${sources} WELKIN_OUTSIDE_DATA="${WELKIN_OUTSIDE_DATA}")

# The readers of scripts, against Node and Lua.
welkin_tests(interpreters MAIN plain
    LINKS welkin_model external::lua ${json}
    DEFINES ${sources})

welkin_tests(netsync MAIN core
    LINKS welkin_netsync ${json}
    RUNS welkin welkin-server
    DEFINES ${sources}
    HEADERS <QProcess> <QWebSocket> <nlohmann/json.hpp>)

welkin_tests(scripting
    LINKS welkin_stand_in Qt6::Test
    RUNS welkin welkin-server
    DEFINES WELKIN_SPECIFICATIONS="${WELKIN_OUTSIDE_DATA}/spec"
    HEADERS <QCoreApplication> <QProcess> <QTest> <QTimer> <tl/expected.hpp>)

welkin_tests(pixel MAIN plain
    LINKS welkin_pixel)

# In any unit, libepoxy's header has to come before Qt's of OpenGL.
welkin_tests(preview MAIN plain SCREEN SkyView.*:PixelView.*
    LINKS welkin_preview Qt6::Test
    HEADERS <epoxy/gl.h>)
qt_add_resources(preview_tests tracer PREFIX /shaders BASE preview FILES preview/cloud_trace.frag)

# The session and the playback, without a window.
welkin_tests(editor MAIN core
    LINKS welkin_editor_core welkin_pictures
    RUNS welkin)

welkin_tests(ui SCREEN *
    LINKS welkin_editor welkin_stand_in Qt6::Test ${json}
    RUNS welkin-server
    DEFINES ${sources} WELKIN_OUTSIDE_DATA="${WELKIN_OUTSIDE_DATA}"
    HEADERS <tests/ui/Studio.h>)

welkin_find_library(webpdemux webp/demux.h NAMES webpdemux libwebpdemux)
welkin_tests(app MAIN plain
    LINKS Qt6::Gui welkin_model external::webpdemux external::webp ${json}
    RUNS welkin
    DEFINES WELKIN_PROGRAM="$<TARGET_FILE:welkin>")

list(JOIN WELKIN_EXTRACTION " " extraction)
welkin_tests(translations MAIN plain
    LINKS welkin_model welkin_translations
    RUNS welkin welkin-server
    DEFINES ${sources} WELKIN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" WELKIN_EXTRACTION="${extraction}")

# The manual, and the installed tree that it describes.
welkin_tests(docs MAIN core
    LINKS welkin_stand_in Qt6::Gui
    RUNS welkin welkin-admin welkin-server welkin-studio
    DEFINES ${sources} WELKIN_CMAKE="${CMAKE_COMMAND}" WELKIN_BUILD="${PROJECT_BINARY_DIR}"
    HEADERS <QDir> <QProcess> <QRegularExpression> <tl/expected.hpp>)

# The pictures, the benchmarks and the fuzzers are made on Linux.
if(WIN32)
    return()
endif()
find_package(benchmark REQUIRED)

welkin_executable(welkin_screenshots screenshots)
target_sources(welkin_screenshots PRIVATE ui/Main.cpp support/OwnCache.cpp)
target_link_libraries(welkin_screenshots PRIVATE welkin_editor welkin_stand_in Qt6::Test GTest::gtest GTest::gmock)
target_compile_definitions(welkin_screenshots PRIVATE ${sources})

welkin_executable(welkin_bench bench)
target_sources(welkin_bench PRIVATE support/OwnCache.cpp)
target_link_libraries(welkin_bench PRIVATE welkin_render welkin_pixel benchmark::benchmark)

welkin_executable(welkin_cli_bench bench_cli)
target_sources(welkin_cli_bench PRIVATE bench/Main.cpp support/OwnCache.cpp)
target_link_libraries(welkin_cli_bench PRIVATE welkin_model Qt6::Gui benchmark::benchmark)
target_compile_definitions(welkin_cli_bench PRIVATE
    WELKIN_PROGRAM="$<TARGET_FILE:welkin>" WELKIN_SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")
add_dependencies(welkin_cli_bench welkin)

welkin_executable(welkin_studio_bench bench_studio)
target_sources(welkin_studio_bench PRIVATE support/OwnCache.cpp ../app/studio/Allocator.cpp)
target_link_libraries(welkin_studio_bench PRIVATE welkin_editor Qt6::Test benchmark::benchmark)
add_dependencies(welkin_studio_bench welkin-server)
target_compile_definitions(welkin_studio_bench PRIVATE WELKIN_PROGRAMS="$<TARGET_FILE_DIR:welkin-server>")
welkin_optimise_lightly(welkin_studio_bench)

welkin_executable(welkin_wire_bench bench_wire)
target_sources(welkin_wire_bench PRIVATE bench/Main.cpp)
target_link_libraries(welkin_wire_bench PRIVATE welkin_netsync benchmark::benchmark)

if(WELKIN_FUZZ)
    welkin_executable(welkin_fuzz fuzz)
    target_link_options(welkin_fuzz PRIVATE -fsanitize=fuzzer)
else()
    welkin_library(welkin_fuzz fuzz)
endif()
target_link_libraries(welkin_fuzz PRIVATE welkin_lua ${json})

# `./dev` builds these when they are asked for. The linter keeps them up with the code.
set_target_properties(welkin_screenshots welkin_bench welkin_cli_bench welkin_studio_bench welkin_wire_bench welkin_fuzz
    PROPERTIES EXCLUDE_FROM_ALL ON)
