-- Lets Welkin set the time and weather of every bucket through the console, and read their history.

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
    return Welkin.fromHexadecimal(rest)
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
    Plan.settle()
    local state, reason = History.call("rcon", name, table.unpack(arguments, 1, count))
    if not state then return { refusal = reason } end
    if name ~= "getState" then Plan.keep() end
    return { scopes = { Watchers.snapshotOf(state) }, buckets = state.buckets }
end)
