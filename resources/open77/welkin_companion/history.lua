-- Records each change of the time and the weather with its reason, and keeps that over a restart.
-- An entry is the line `number|lag|who|reason|bucket|detail`. Its time is `number - lag` in Unix milliseconds, so the
-- numbers rise even when the computer's clock is set back. Welkin words the entries, and searches them.

History = {}

local PAGE_LINES = 50
local REPLY_LINES = 60

-- Each is a ring of pages, so that no number of draws pushes out what a person has done.
local shelves = { people = { size = 21 }, resources = { size = 21 }, routine = { size = 11 } }

local newest -- Nil until the stored pages have been read.
local overrides = {} -- The buckets that had one at the last event.
local recorded = {} -- The revisions of our own calls whose events are still to come.
local acting -- Who is behind the call that is being made.

local function keyOf(name, slot)
    return ("history.%s.%d"):format(name, slot)
end

local function numberOf(line)
    return math.tointeger(tonumber(line:match("^%d+") or "")) or 0
end

local function readPages()
    newest = 0
    for name, shelf in pairs(shelves) do
        shelf.pages, shelf.slot = {}, 1
        for slot = 1, shelf.size do
            local page = Open77.kvp and Open77.kvp.get(keyOf(name, slot))
            shelf.pages[slot] = type(page) == "string" and page or ""
            if numberOf(shelf.pages[slot]) > numberOf(shelf.pages[shelf.slot]) then shelf.slot = slot end
        end
        shelf.lines = 0
        for line in shelf.pages[shelf.slot]:gmatch("[^\n]+") do
            shelf.lines, newest = shelf.lines + 1, math.max(newest, numberOf(line))
        end
    end
end

-- It is not cut in the middle of a character.
local function field(value, longest)
    local text = tostring(value or ""):gsub("[%c|]", "?")
    return #text <= longest and text or (text:sub(1, longest):gsub("[\128-\255]+$", ""))
end

local hasComplained = false

local function add(name, who, reason, bucket, detail)
    if not Open77.time.unix then return end
    if not newest then readPages() end
    local shelf, now = shelves[name], math.floor(Open77.time.unix() * 1000)
    newest = math.max(newest + 1, now)
    if shelf.lines >= PAGE_LINES then
        shelf.slot, shelf.lines = shelf.slot % shelf.size + 1, 0
        shelf.pages[shelf.slot] = ""
    end
    who = tostring(who or "")
    if #who > 96 then who = who:gsub(" %b() by ", " by ", 1) end -- A scene's name makes room for the person's.
    local line = ("%d|%d|%s|%s|%s|%s\n"):format(newest, newest - now, field(who, 96), field(reason, 32),
        field(math.tointeger(bucket or 0.5), 10), field(detail, 80))
    shelf.pages[shelf.slot], shelf.lines = shelf.pages[shelf.slot] .. line, shelf.lines + 1
    if not Open77.kvp then return end
    local stored, why = Open77.kvp.set(keyOf(name, shelf.slot), shelf.pages[shelf.slot])
    if not stored and not hasComplained then print("The history will not outlast a restart: " .. tostring(why)) end
    hasComplained = not stored
end

local function setOf(buckets)
    local set = {}
    for _, bucket in ipairs(buckets or {}) do set[bucket] = true end
    return set
end

-- Open77 tells by which door a change came in, but not who stood there.
local function actorOf(reason)
    if reason == "random_weather" then return "scheduler", "routine" end
    if reason:match("^command_") then return "console", "people" end
    return "resource", "resources"
end

local function addChange(state, who, bucket)
    local reason = tostring(state.reason)
    local actor, shelf = actorOf(reason)
    local flags = "-" .. (state.frozen and "f" or "") .. (state.randomWeather and "" or "p")
    if state.bucket and not overrides[state.bucket] then flags = flags .. "n" end
    if who then shelf = who == "rcon" and "people" or who:find("forecast by ", 1, true) and "routine" or "resources" end
    add(shelf, who or actor, reason, bucket,
        ("%d %g %s %s"):format(math.floor(state.secondsOfDay), state.rate, flags, state.weather))
    if bucket then overrides[bucket] = reason ~= "bucket_cleared" or nil end
end

-- A clearing comes with the default scope's state, so its bucket is the one that has gone.
local function bucketOf(state)
    if state.reason ~= "bucket_cleared" then return state.bucket end
    local left = setOf(state.buckets)
    for bucket in pairs(overrides) do
        if not left[bucket] then return bucket end
    end
end

local function revisionOf(state)
    return tostring(state.authorityEpoch) .. " " .. tostring(state.revision)
end

AddEventHandler("onEnvironmentChanged", function(state)
    local revision = revisionOf(state)
    if not acting and not recorded[revision] then addChange(state, nil, bucketOf(state)) end
    -- Whichever of the call and its event comes second takes the mark away.
    recorded[revision] = acting and true or nil
end)

-- Calls `Open77.environment[name]`, and records the change or the refusal under that name. The refusal of a retry
-- has been recorded already.
function History.attempt(isRetry, who, name, ...)
    if name == "getState" then return Open77.environment.getState(...) end
    acting = who
    local ran, state, reason = pcall(Open77.environment[name], ...)
    acting = nil
    if not ran then error(state, 0) end
    if state then
        addChange(state, who, name == "clearBucket" and (...) or state.bucket)
        recorded[revisionOf(state)] = not recorded[revisionOf(state)] or nil
    elseif not isRetry then
        local arguments = {}
        for index = 1, select("#", ...) do arguments[index] = field(tostring((select(index, ...))), 20) end
        add("routine", who, "refused", nil, ("%s(%s): %s"):format(name, table.concat(arguments, ", "), reason))
    end
    return state, reason
end

function History.call(who, name, ...)
    return History.attempt(false, who, name, ...)
end

-- Records something else that a person has done, such as an edit of the plan.
function History.note(who, text, bucket)
    add("people", who, "plan", bucket, text)
end

for event, reason in pairs({ onResourceStart = "start", onResourceStop = "stop" }) do
    AddEventHandler(event, function(name)
        if name ~= GetCurrentResourceName() and name ~= "open77_weather" then return end
        add("people", "server", reason, nil, name)
        local default = reason == "start" and Open77.environment.getState()
        overrides = setOf(default and default.buckets)
    end)
end

-- welkin.history <id> <after> <before>: the newest entries between those two numbers, oldest first.
function History.page(words)
    if not Open77.time.unix then return { refusal = "history_unavailable" } end
    if not newest then readPages() end
    local after, before = tonumber(words[2] or "") or 0, tonumber(words[3] or "") or math.huge
    local lines, numbers = {}, {}
    for _, shelf in pairs(shelves) do
        local count = 0
        for age = 0, shelf.size - 1 do
            local page = shelf.pages[(shelf.slot - age - 1) % shelf.size + 1]
            for line in (numberOf(page) < before and page or ""):gmatch("[^\n]+\n") do
                local number = numberOf(line)
                if number > after and number < before then
                    lines[number], numbers[#numbers + 1], count = line, number, count + 1
                end
            end
            if count > REPLY_LINES or numberOf(page) <= after then break end
        end
    end
    table.sort(numbers)
    local wanted = {}
    for index = math.max(#numbers - REPLY_LINES + 1, 1), #numbers do wanted[#wanted + 1] = lines[numbers[index]] end
    return { history = table.concat(wanted), more = #numbers > REPLY_LINES }
end
