resource "welkin_companion"
version "2.0.0"
open77_version ">=0.0.1"
auto_start true

server_scripts {
    "replies.lua",
    "history.lua",
    "store.lua",
    "scopes.lua",
    "player.lua",
    "plan.lua",
    "watchers.lua",
    "forecast.lua",
    "server.lua",
}

permissions { "network.events", "world.environment" }
