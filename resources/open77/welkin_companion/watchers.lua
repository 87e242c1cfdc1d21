-- Tells an attached Welkin of each change in the log, so that it need not keep asking: Open77 audits every question.

Watchers = {}

local MOST_WATCHERS = 8
local WATCH_SECONDS = 900
local DERIVED = { hour = true, minute = true, second = true, timeFrozen = true, weatherFrozen = true, buckets = true }

local watchers = {} -- The one that has asked last comes first.
local changes = 0
local isTellingDue = false

function Watchers.snapshotOf(state)
    local snapshot = {}
    for key, value in pairs(state) do
        if not DERIVED[key] then snapshot[key] = value end
    end
    return snapshot
end

local function newsStamp(default)
    return ("%s %d %s"):format(default and Scopes.epochOf(default), changes, Plan.stamp())
end

-- The scopes that have changed since the reader's `epoch` and `revision`, which it moves on.
local function newsFor(reader)
    local default, reason = Open77.environment.getState()
    reader.stamp = newsStamp(default)
    local planStamp = Plan.isPossible() and Plan.stamp() or ""
    if not default then return { refusal = reason, stamp = planStamp } end
    local since = reader.epoch == default.authorityEpoch and reader.revision or 0
    reader.epoch, reader.revision = default.authorityEpoch, since
    local scopes = {}
    local function add(state)
        if not state or state.revision <= since then return end
        scopes[#scopes + 1], reader.revision = Watchers.snapshotOf(state), math.max(reader.revision, state.revision)
    end
    add(default)
    for _, bucket in ipairs(default.buckets) do
        add((Open77.environment.getState(bucket)))
    end
    return { scopes = scopes, buckets = default.buckets, stamp = planStamp }
end

function Watchers.tell()
    while #watchers > 0 and watchers[#watchers].ends < Open77.time.monotonic() do table.remove(watchers) end
    if #watchers == 0 then return end
    Plan.settle()
    local stamp = newsStamp((Open77.environment.getState()))
    for _, watcher in ipairs(watchers) do
        if watcher.stamp ~= stamp then Welkin.reply(watcher.id, newsFor(watcher)) end
    end
end

AddEventHandler("onEnvironmentChanged", function()
    changes = changes + 1
    if isTellingDue or #watchers == 0 then return end
    isTellingDue = true
    SetTimeout(100, function()
        isTellingDue = false
        Watchers.tell()
    end)
end)

-- The watchers are forgotten with this resource, so they are told to ask anew.
for _, event in ipairs({ "onResourceStart", "onResourceStop" }) do
    AddEventHandler(event, function(name)
        if name == GetCurrentResourceName() then print("welkin-reply again") end
    end)
end

-- welkin.state <id> <epoch> <revision> [<watcher's id>]: the scopes that have changed since, or all of another epoch.
Welkin.command("welkin.state", function(words)
    Plan.settle()
    local reader = { epoch = tonumber(words[2] or ""), revision = tonumber(words[3] or "") }
    if Welkin.isId(words[4]) then
        reader.id, reader.ends = words[4], Open77.time.monotonic() + WATCH_SECONDS
        for index = #watchers, 1, -1 do
            if watchers[index].id == reader.id then table.remove(watchers, index) end
        end
        table.insert(watchers, 1, reader)
        watchers[MOST_WATCHERS + 1] = nil
    end
    return newsFor(reader)
end)
