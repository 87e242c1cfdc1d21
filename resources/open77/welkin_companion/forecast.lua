-- Lets other resources read the rolled forecast: on the server through an export, and on a client through an event.

local MOST_STEPS = 200

local function comingSteps(bucket)
    local steps = {}
    local now = Plan.now()
    for _, series in ipairs(Playing.list) do
        if series.kind == "forecast" and series.bucket == bucket then
            for start, ends in Playing.timesOf(series) do
                if ends > now then steps[#steps + 1] = { weather = series.scene.weather, from = start, to = ends } end
            end
        end
    end
    return steps
end

-- The coming steps for the players in that bucket, each with `weather`, `from` and `to` in Unix milliseconds. Its own
-- forecast counts even without an override, since the next step makes one.
local function getForecast(bucket)
    if not Plan.settle() then return {} end
    if type(bucket) ~= "number" then bucket = nil end
    local steps = comingSteps(bucket)
    if #steps == 0 and bucket and not Scopes.read(bucket) then steps = comingSteps() end
    table.sort(steps, function(one, other) return one.from < other.from end)
    return table.move(steps, 1, MOST_STEPS, 1, {})
end

-- An older Open77 has no exports on the server.
if exports then exports("getForecast", getForecast) end

local second, askers = 0, {} -- Each player is answered once a second.

RegisterNetEvent("welkin:forecast:request", function(bucket)
    local player, now = source, math.floor(Open77.time.monotonic())
    if now ~= second then second, askers = now, {} end
    if not player or askers[player] then return end
    askers[player] = true
    TriggerClientEvent("welkin:forecast", player, getForecast(bucket))
end)
