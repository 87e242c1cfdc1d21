-- Lets Welkin read and set the time and weather of every bucket through the console.

local DERIVED = { hour = true, minute = true, second = true, timeFrozen = true, weatherFrozen = true, buckets = true }

local function snapshotOf(state)
    local snapshot = {}
    for key, value in pairs(state) do
        if not DERIVED[key] then snapshot[key] = value end
    end
    return snapshot
end

-- welkin.state <id> <epoch> <revision>: the scopes that have changed since, or all of another epoch.
Welkin.command("welkin.state", function(words)
    local default, reason = Open77.environment.getState()
    if not default then return { refusal = reason } end
    local since = tonumber(words[2] or "") == default.authorityEpoch and tonumber(words[3] or "") or 0
    local scopes = {}
    local function add(state)
        if state and state.revision > since then scopes[#scopes + 1] = snapshotOf(state) end
    end
    add(default)
    for _, bucket in ipairs(default.buckets) do
        add((Open77.environment.getState(bucket)))
    end
    return { scopes = scopes, buckets = default.buckets }
end)

Welkin.command("welkin.history", History.page)

local CALLS = {}
for name in ("setTime setTimeFrozen setTimeRate setWeather setWeatherFrozen getState clearBucket"):gmatch("%a+") do
    CALLS[name:lower()] = name
end

-- The first letter gives the type: nil, true, false, a decimal number, or a string in hexadecimal.
-- Anything else becomes a table, which every call refuses. As nil it would mean the default scope.
local function argumentOf(word)
    local tag, rest = word:sub(1, 1), word:sub(2)
    if word == "n" then return nil end
    if word == "t" or word == "f" then return word == "t" end
    if tag == "d" then return tonumber(rest) or {} end
    if tag ~= "s" then return {} end
    return (rest:gsub("%x%x", function(digits) return string.char(tonumber(digits, 16)) end))
end

-- welkin.call <id> <function> <argument>... end: one call of Open77.environment.
Welkin.command("welkin.call", function(words)
    local name = CALLS[(words[2] or ""):lower()]
    -- A line that was cut short would have lost its bucket.
    if not name or words[#words] ~= "end" then return { refusal = "unknown_call" } end
    local arguments, count = {}, math.min(#words - 3, 4)
    for index = 1, count do
        arguments[index] = argumentOf(words[index + 2])
    end
    local state, reason = History.call("rcon", name, table.unpack(arguments, 1, count))
    if not state then return { refusal = reason } end
    return { scopes = { snapshotOf(state) }, buckets = state.buckets }
end)
