-- Lets other resources read the rolled forecast: on the server through an export, and on a client through an event.

local MOST_STEPS = 200

-- The coming steps for the players in that bucket, each with `weather`, `from` and `to` in Unix milliseconds.
local function getForecast(bucket)
    local steps = {}
    if not Plan.settle() then return steps end
    if type(bucket) ~= "number" or not Scopes.read(bucket) then bucket = nil end
    local now = Plan.now()
    for _, spell in ipairs(Playing.spells) do
        local series = spell.series
        if series.kind == "forecast" and series.bucket == bucket and spell.ends > now and #steps < MOST_STEPS then
            steps[#steps + 1] = { weather = series.scene.weather, from = spell.start, to = spell.ends }
        end
    end
    return steps
end

exports("getForecast", getForecast)

local second, askers = 0, {} -- Each player is answered once a second.

RegisterNetEvent("welkin:forecast:request", function(bucket)
    local player, now = source, math.floor(Open77.time.monotonic())
    if now ~= second then second, askers = now, {} end
    if askers[player] then return end
    askers[player] = true
    TriggerClientEvent("welkin:forecast", player, getForecast(bucket))
end)
