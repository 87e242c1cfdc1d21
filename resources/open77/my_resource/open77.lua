resource "my_resource"
version "1.0.0"
open77_version ">=0.0.1"
auto_start true

server_script "server.lua"

permissions { "world.environment" }
