-- Reads and sets a scope part by part, and tells the plan's own changes from those of others.

Scopes = { PARTS = { "frozen", "rate", "time", "pinned", "weather" } }

local DAY = 86400
local SETTERS = { frozen = "setTimeFrozen", rate = "setTimeRate", pinned = "setWeatherFrozen" }

local PART_OF_REASON = {}
for part, reasons in pairs({
    frozen = "api_time_frozen api_time_resumed command_time_freeze command_time_resume server_resource_freeze",
    rate = "api_rate_changed command_rate server_resource_rate",
    time = "api_time_set command_time_set server_resource_time",
    pinned = "api_weather_frozen api_weather_resumed command_random server_resource_random",
    weather = "api_weather_changed command_weather command_next server_resource_weather",
}) do
    for reason in reasons:gmatch("%S+") do PART_OF_REASON[reason] = part end
end

local isCalling = false
local ownRevisions = {} -- Of our calls whose events are still to come.

function Scopes.partChangedBy(state)
    return PART_OF_REASON[state.reason]
end

function Scopes.epochOf(state)
    return ("%.0f"):format(state.authorityEpoch)
end

local function revisionOf(state)
    return ("%s %.0f"):format(Scopes.epochOf(state), state.revision)
end

-- Nil for a bucket without an override.
function Scopes.read(bucket)
    local state = Open77.environment.getState(bucket)
    return state and {
        frozen = state.frozen, rate = state.rate, time = math.floor(state.secondsOfDay),
        pinned = not state.randomWeather, weather = state.weather,
    }
end

-- Gives the refusal, or nil if it was done. That of a retry has been reported already.
function Scopes.call(isRetry, reason, name, ...)
    isCalling = true
    local state, refusal = History.attempt(isRetry, reason, name, ...)
    isCalling = false
    if not state then
        if not isRetry then print(("%s: %s is refused: %s"):format(reason, name, tostring(refusal))) end
        return tostring(refusal)
    end
    ownRevisions[revisionOf(state)] = true
end

-- For each event, once.
function Scopes.isOwnChange(state)
    local revision = revisionOf(state)
    local isOwn = isCalling or ownRevisions[revision]
    ownRevisions[revision] = nil
    return isOwn
end

-- A part that is so already is left alone, so that the history tells only of real changes. Gives the refusal.
function Scopes.set(reason, bucket, part, value, transition, isRetry)
    if part == "time" then
        local time = math.floor(value) % DAY
        return Scopes.call(isRetry, reason, "setTime", time // 3600, time // 60 % 60, time % 60, bucket)
    end
    local present = Scopes.read(bucket)
    if present and present[part] == value then return nil end
    if part == "weather" then return Scopes.call(isRetry, reason, "setWeather", value, transition, bucket) end
    return Scopes.call(isRetry, reason, SETTERS[part], value, bucket)
end
