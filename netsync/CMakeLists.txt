welkin_library(welkin_netsync access console history link rcon server wire)
welkin_moc(welkin_netsync)
target_link_libraries(welkin_netsync
    PUBLIC welkin_model Qt6::Network Qt6::WebSockets
    PRIVATE external::sodium nlohmann_json::nlohmann_json)
welkin_precompile(welkin_netsync <QLoggingCategory> <QThreadPool> <QTimer> <QWebSocket> <future> <nlohmann/json.hpp>
    <model/base/files/Disk.h> <model/open77/plan/Commands.h> <netsync/link/Frames.h>)

welkin_library(welkin_lua_protocol resources/protocol)
target_link_libraries(welkin_lua_protocol PUBLIC Qt6::Core PRIVATE nlohmann_json::nlohmann_json)

# Only this program holds Lua.
welkin_program(welkin-lua resources/worker)
target_link_libraries(welkin-lua PRIVATE welkin_lua_protocol external::lua Threads::Threads)
file(GLOB platform CONFIGURE_DEPENDS resources/worker/platform/*.lua)
qt_add_resources(welkin-lua platform PREFIX / BASE resources/worker FILES ${platform})

welkin_library(welkin_lua resources/host)
welkin_moc(welkin_lua)
target_link_libraries(welkin_lua PUBLIC welkin_netsync welkin_lua_protocol PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(welkin_lua REUSE_FROM welkin_netsync)
add_dependencies(welkin_lua welkin-lua)
welkin_optimise_lightly(welkin_netsync welkin_lua welkin_lua_protocol)
