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
