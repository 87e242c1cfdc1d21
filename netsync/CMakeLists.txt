find_package(nlohmann_json REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

welkin_library(welkin_netsync access console link rcon server wire)
set_target_properties(welkin_netsync PROPERTIES AUTOMOC ON)
target_link_libraries(welkin_netsync
    PUBLIC welkin_model Qt6::Network Qt6::WebSockets
    PRIVATE PkgConfig::sodium nlohmann_json::nlohmann_json)
target_precompile_headers(welkin_netsync PRIVATE
    <QCoreApplication> <QDateTime> <QTimer> <QWebSocket> <deque> <functional> <map> <nlohmann/json.hpp>
    <tl/expected.hpp> <variant>)

# The C++ build of Lua, whose errors run destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

welkin_library(welkin_lua_protocol lua/protocol)
target_link_libraries(welkin_lua_protocol PUBLIC Qt6::Core PRIVATE nlohmann_json::nlohmann_json)

# Only this program holds Lua. The others look for it in their own folder.
welkin_executable(welkin-lua lua/worker)
target_link_libraries(welkin-lua PRIVATE welkin_lua_protocol PkgConfig::lua Threads::Threads)
target_precompile_headers(welkin-lua PRIVATE <QByteArray> <algorithm> <chrono> <deque> <map> <set> <variant>)
set_target_properties(welkin-lua PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<TARGET_PROPERTY:welkin,RUNTIME_OUTPUT_DIRECTORY>)

welkin_library(welkin_lua lua/host)
set_target_properties(welkin_lua PROPERTIES AUTOMOC ON)
target_link_libraries(welkin_lua PUBLIC welkin_netsync welkin_lua_protocol PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(welkin_lua PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QTimer> <QUrl> <deque> <functional> <map> <tl/expected.hpp> <variant>)
add_dependencies(welkin_lua welkin-lua)
