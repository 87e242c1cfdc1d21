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
