-- Plays a list of timed changes, as Welkin's own server does. Welkin works the list out: there is no calendar here.
-- A spell is one such change, from its start to its end. A hold is a spell that has begun, with what it will put
-- back. Where several holds have one part of a scope, the last one shows. Times are Unix milliseconds.
-- A hold with a `failure` has been refused, and is tried again. One that is a `copy` stands for the default scope's hold
-- in a bucket whose override was made meanwhile. The copies come first.

Playing = { list = {}, holds = {} }

local NEVER = 2.5e14

-- A server that takes the weather takes the rest too, and otherwise nothing has changed.
local WEATHER_FIRST = { "weather", "frozen", "rate", "time", "pinned" }

-- A series holds spells that differ only in their times, which come in pairs of seconds: since the start before, and
-- the length. They stay text until they are needed, since Open77 limits how much a script may do in one go.
function Playing.timesOf(series)
    local nextPair, start = series.times:gmatch("(%S+) (%S+)"), 0
    return function()
        local gap, length = nextPair()
        if not gap then return nil end
        start = start + math.floor(gap * 1000 + 0.5)
        return start, start + math.floor(length * 1000 + 0.5)
    end
end

-- The earliest first, and when that next changes.
local function spellsAt(now)
    local spells, nextDue = {}, math.huge
    for _, series in ipairs(Playing.list) do
        for start, ends in Playing.timesOf(series) do
            if start > now then
                nextDue = math.min(nextDue, start)
                break
            elseif ends > now then
                local id = ("%s@%d"):format(series.series, start)
                spells[#spells + 1] = { id = id, series = series, start = start, ends = ends }
                nextDue = math.min(nextDue, ends)
            end
        end
    end
    table.sort(spells, function(one, other)
        return one.start < other.start or (one.start == other.start and one.series.rule < other.series.rule)
    end)
    return spells, nextDue
end

-- The first from `index` on that holds that part of the scope. Without a part, the first that needs the scope.
local function holderFrom(index, bucket, part)
    for position = index, #Playing.holds do
        local hold = Playing.holds[position]
        if hold.bucket == bucket then
            if part and hold.before[part] ~= nil or not part and not hold.copy and next(hold.before) then return hold end
        end
    end
end

local function isOverruled(hold, part)
    for _, each in ipairs(hold and hold.overruled or {}) do
        if each == part then return true end
    end
    return false
end

local function overrule(bucket, part)
    local hasChanged = false
    for _, hold in ipairs(Playing.holds) do
        if hold.bucket == bucket then
            local loses = (hold.before[part] ~= nil or hold.failure ~= nil) and not isOverruled(hold, part)
            hasChanged = hasChanged or hold.madeOverride or loses
            if loses then table.insert(hold.overruled, part) end
            hold.before[part], hold.madeOverride = nil, false
        end
    end
    return hasChanged
end

local function copyOf(original)
    local copy = {}
    for key, value in pairs(original) do copy[key] = value end
    return copy
end

-- A new override begins as the default scope is. What is there only for a while must go back in it too.
local function copyTo(bucket)
    local holds = {}
    for _, hold in ipairs(Playing.holds) do
        if not hold.bucket and next(hold.before) then
            local copy = copyOf(hold)
            copy.bucket, copy.copy, copy.failure, copy.before, copy.overruled = bucket, true, nil, copyOf(hold.before), {}
            holds[#holds + 1] = copy
        end
    end
    local hasCopied = #holds > 0
    for _, hold in ipairs(Playing.holds) do
        if not (hold.copy and hold.bucket == bucket) then holds[#holds + 1] = hold end
    end
    Playing.holds = holds
    return hasCopied
end

-- For a scope that cannot show the weather that it should: its hold fails, so that it pins no other.
function Playing.loseWeather(bucket)
    for index = #Playing.holds, 1, -1 do
        local hold = Playing.holds[index]
        if hold.bucket == bucket and not hold.copy and hold.before.weather then
            hold.failure = "unknown_weather"
            return
        end
    end
end

-- A spell that begins late finds the clock where it would have come to by now.
local function valueOf(spell, part, present, now)
    local scene = spell.series.scene
    local isFrozen = scene.frozen or (scene.frozen == nil and present.frozen)
    if part ~= "time" or isFrozen or not scene.time then return scene[part] end
    return scene.time + (now - spell.start) // 1000 * (scene.rate or present.rate)
end

-- A forecast lies under every rule of its scope.
local function placeFor(series)
    for index, hold in ipairs(Playing.holds) do
        if series.kind == "forecast" and hold.kind ~= "forecast" and not hold.copy then return index end
    end
    return #Playing.holds + 1
end

local function begin(spell, now, place, failed)
    local series, bucket = spell.series, spell.series.bucket
    local own = Scopes.read(bucket)
    local present = own or Scopes.read()
    local hold = {
        spell = spell.id, kind = series.kind, rule = series.rule, bucket = bucket, ends = spell.ends, reason = series.reason,
        before = {}, overruled = {}, clockRead = now, clockRate = present.frozen and 0 or present.rate,
    }
    for _, part in ipairs(WEATHER_FIRST) do
        local value = valueOf(spell, part, present, now)
        local above = value ~= nil and not hold.failure and holderFrom(place, bucket, part)
        if value ~= nil and isOverruled(failed, part) then
            table.insert(hold.overruled, part)
        elseif above then
            hold.before[part], above.before[part] = above.before[part], value
        elseif value ~= nil and not hold.failure then
            hold.failure = Scopes.set(series.reason, bucket, part, value, series.scene.transition, failed ~= nil)
            if not hold.failure then hold.before[part] = present[part] end
        end
    end
    hold.madeOverride = not own and next(hold.before) ~= nil
    table.insert(Playing.holds, place, hold)
    if hold.madeOverride then copyTo(bucket) end
    if series.kind == "lasting" then
        local parts = hold.before
        hold.before = {}
        for part in pairs(parts) do overrule(bucket, part) end
    end
    return hold
end

local function finish(index, now)
    local hold = table.remove(Playing.holds, index)
    local bucket, reason = hold.bucket, "end of " .. hold.reason
    if not Scopes.read(bucket) then return end
    if hold.madeOverride then
        local heir = holderFrom(1, bucket)
        if not heir then return Scopes.call(false, reason, "clearBucket", bucket) end
        heir.madeOverride = true
    end
    for _, part in ipairs(Scopes.PARTS) do
        local value, above = hold.before[part], holderFrom(index, bucket, part)
        if value ~= nil and above then
            above.before[part] = value
            if part == "time" then above.clockRead, above.clockRate = hold.clockRead, hold.clockRate end
        elseif value ~= nil then
            if part == "time" then value = value + (now - hold.clockRead) / 1000 * hold.clockRate end
            if Scopes.set(reason, bucket, part, value) and part == "weather" then Playing.loseWeather(bucket) end
        end
    end
end

-- It keeps its place among the others, and leaves alone what someone has changed since it became due. Tells whether
-- that has changed anything.
local function retry(spell, failed, now)
    local index = 1
    while Playing.holds[index] ~= failed do index = index + 1 end
    finish(index, now)
    local hold = begin(spell, now, spell.series.kind == "lasting" and #Playing.holds + 1 or index, failed)
    return hold.failure ~= failed.failure or next(failed.before) ~= nil
end

-- Begins what is due and has not begun, ends each hold that is no longer due, and tries those again that have failed.
-- Gives when to play next, and whether a retry has changed anything.
function Playing.play(now)
    local spells, nextDue = spellsAt(now)
    local held, ends = {}, {}
    for _, hold in ipairs(Playing.holds) do
        if not hold.copy then held[hold.spell] = hold end
    end
    for _, spell in ipairs(spells) do
        ends[spell.id] = spell.ends
        held[spell.id] = held[spell.id] or begin(spell, now, placeFor(spell.series))
    end
    local index = 1
    while Playing.holds[index] do
        local hold = Playing.holds[index]
        if ends[hold.spell] then hold.ends, index = ends[hold.spell], index + 1 else finish(index, now) end
    end
    local hasChanged = false
    for _, spell in ipairs(spells) do
        if held[spell.id].failure then hasChanged = retry(spell, held[spell.id], now) or hasChanged end
    end
    return nextDue, hasChanged
end

-- For a change that someone else has made. Tells whether a hold has changed.
function Playing.notice(state, madeOverride)
    local part = Scopes.partChangedBy(state)
    local hasChanged = madeOverride and copyTo(state.bucket)
    if part then return overrule(state.bucket, part) or hasChanged end
    for _, hold in ipairs(state.reason == "bucket_cleared" and Playing.holds or {}) do
        for _, each in ipairs((hold.copy or Scopes.read(hold.bucket)) and {} or Scopes.PARTS) do
            if hold.before[each] ~= nil then hasChanged = overrule(hold.bucket, each) or hasChanged end
        end
    end
    return hasChanged
end

-- Then `play` should be called again soon.
function Playing.isFailing()
    for _, hold in ipairs(Playing.holds) do
        if hold.failure then return true end
    end
    return false
end

-- After a restart the default scope is as config.lua says, so what is due there begins again, except a one-off rule
-- that stays.
function Playing.startAfresh()
    for index = #Playing.holds, 1, -1 do
        local hold = Playing.holds[index]
        if not hold.bucket and hold.ends < NEVER then table.remove(Playing.holds, index) end
    end
end
