resource "night_race"
version "1.0.0"
open77_version ">=0.0.1"
auto_start true

server_script "server.lua"
client_script "client.lua"

permissions { "world.environment" }
