-- Plays a list of timed changes, as Welkin's own server does. Welkin works the list out: there is no calendar here.
-- A spell is one such change, from its start to its end. A hold is a spell that has begun, with what it will put
-- back. Where several holds have one part of a scope, the last one shows. Times are Unix milliseconds.

Playing = { list = {}, holds = {} }

local NEVER = 2.5e14

local copiedPins = {} -- New overrides that would else keep the plan's pin for good.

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
                spells[#spells + 1], nextDue = { series = series, start = start, ends = ends }, math.min(nextDue, ends)
            end
        end
    end
    table.sort(spells, function(one, other)
        return one.start < other.start or (one.start == other.start and one.series.rule < other.series.rule)
    end)
    return spells, nextDue
end

-- The first from `index` on that holds that part of the scope, or any part.
local function holderFrom(index, bucket, part)
    for position = index, #Playing.holds do
        local hold = Playing.holds[position]
        if hold.bucket == bucket and hold.before[part or next(hold.before) or ""] ~= nil then return hold end
    end
end

-- Whether that scope would draw its weather, if it were not for the plan.
local function pinsDefaultScope()
    local first = holderFrom(1, nil, "pinned")
    return first ~= nil and not first.before.pinned
end

local function overrule(bucket, part)
    local hasChanged = false
    for _, hold in ipairs(Playing.holds) do
        if hold.bucket == bucket then
            hasChanged = hasChanged or hold.madeOverride or hold.before[part] ~= nil
            if hold.before[part] ~= nil then table.insert(hold.overruled, part) end
            hold.before[part], hold.madeOverride = nil, false
        end
    end
    return hasChanged
end

-- A spell that begins late finds the clock where it would have come to by now.
local function valueOf(spell, part, present, now)
    local scene = spell.series.scene
    local isFrozen = scene.frozen or (scene.frozen == nil and present.frozen)
    if part ~= "time" or isFrozen or not scene.time then return scene[part] end
    return scene.time + (now - spell.start) // 1000 * (scene.rate or present.rate)
end

-- A forecast lies under every other hold.
local function placeFor(series)
    for index, hold in ipairs(Playing.holds) do
        if series.kind == "forecast" and hold.kind ~= "forecast" then return index end
    end
    return #Playing.holds + 1
end

local function begin(spell, id, now)
    local series, bucket = spell.series, spell.series.bucket
    local own = Scopes.read(bucket)
    local present = own or Scopes.read()
    local hold = {
        spell = id, kind = series.kind, rule = series.rule, bucket = bucket, ends = spell.ends, reason = series.reason,
        before = {}, overruled = {}, clockRead = now, clockRate = present.frozen and 0 or present.rate,
    }
    local place = placeFor(series)
    local copiesPin = not own and pinsDefaultScope()
    if copiesPin then present.pinned = false end
    for _, part in ipairs(Scopes.PARTS) do
        local value = valueOf(spell, part, present, now)
        if value == nil and part == "pinned" and copiesPin then value = false end
        if value ~= nil then
            local above = holderFrom(place, bucket, part)
            if above then
                hold.before[part], above.before[part] = above.before[part], value
            elseif Scopes.set(series.reason, bucket, part, value, series.scene.transition) then
                if series.kind == "lasting" then overrule(bucket, part) else hold.before[part] = present[part] end
            end
        end
    end
    hold.madeOverride = not own and next(hold.before) ~= nil
    table.insert(Playing.holds, place, hold)
end

local function finish(index, now)
    local hold = table.remove(Playing.holds, index)
    local bucket, reason = hold.bucket, "end of " .. hold.reason
    if not Scopes.read(bucket) then return end
    if hold.madeOverride then
        local heir = holderFrom(1, bucket)
        if not heir then return Scopes.call(reason, "clearBucket", bucket) end
        heir.madeOverride = true
    end
    for _, part in ipairs(Scopes.PARTS) do
        local value, above = hold.before[part], holderFrom(index, bucket, part)
        if value ~= nil and above then
            above.before[part] = value
            if part == "time" then above.clockRead, above.clockRate = hold.clockRead, hold.clockRate end
        elseif value ~= nil then
            if part == "time" then value = value + (now - hold.clockRead) / 1000 * hold.clockRate end
            Scopes.set(reason, bucket, part, value)
        end
    end
end

-- Begins what is due and has not begun, then ends each hold that is no longer due. Gives when to play next.
function Playing.play(now)
    for bucket in pairs(copiedPins) do
        if Scopes.read(bucket) then Scopes.set("release of the plan's pin", bucket, "pinned", false) end
    end
    copiedPins = {}
    local spells, nextDue = spellsAt(now)
    local held, due = {}, {}
    for _, hold in ipairs(Playing.holds) do held[hold.spell] = hold end
    for _, spell in ipairs(spells) do
        local id = ("%s@%d"):format(spell.series.series, spell.start)
        due[id] = true
        if held[id] then held[id].ends = spell.ends else begin(spell, id, now) end
    end
    local index = 1
    while Playing.holds[index] do
        if due[Playing.holds[index].spell] then index = index + 1 else finish(index, now) end
    end
    return nextDue
end

-- For a change that someone else has made. Tells whether a hold has changed.
function Playing.notice(state, madeOverride)
    local part = Scopes.partChangedBy(state)
    if madeOverride and pinsDefaultScope() then copiedPins[state.bucket] = true end
    if part == "pinned" and state.bucket then copiedPins[state.bucket] = nil end
    if part then return overrule(state.bucket, part) end
    local hasChanged = false
    for _, hold in ipairs(state.reason == "bucket_cleared" and Playing.holds or {}) do
        for _, each in ipairs(Scopes.read(hold.bucket) and {} or Scopes.PARTS) do
            hasChanged = overrule(hold.bucket, each) or hasChanged
        end
    end
    return hasChanged
end

-- Whether that has left something for `play` to do at once.
function Playing.hasWork()
    return next(copiedPins) ~= nil
end

-- After a restart the default scope is as config.lua says, so what is due there begins again, except a one-off rule
-- that stays.
function Playing.startAfresh()
    for index = #Playing.holds, 1, -1 do
        local hold = Playing.holds[index]
        if not hold.bucket and hold.ends < NEVER then table.remove(Playing.holds, index) end
    end
end
