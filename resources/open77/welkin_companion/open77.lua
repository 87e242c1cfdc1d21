resource "welkin_companion"
version "1.0.0"
open77_version ">=0.0.1"
auto_start true

server_scripts {
    "replies.lua",
    "history.lua",
    "server.lua",
}

permissions { "world.environment" }
