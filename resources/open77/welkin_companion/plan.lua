-- Keeps the overrides and the plan over a restart, and plays the plan. It needs the real time, which an older Open77
-- does not tell.

Plan = {}

local LONGEST_UPLOAD = 400000

local isLoaded = false
local header = { revision = "0" } -- And `reach`, if the list of timed changes can run out.
local planText = '{"welkinPlan":1,"lastRule":0}' -- Only Welkin reads it.
local epoch -- Of the weather authority that the overrides and the holds were last seen on.
local overrides = {}
local hasOverride = {} -- By bucket, as of the last event.
local lastPlayed, nextDue = 0, 0
local holdsRevision = 0
local isSaveDue, hasComplained = false, false

function Plan.now()
    return math.floor(Open77.time.unix() * 1000)
end

function Plan.isPossible()
    return Open77.time.unix ~= nil
end

-- It changes whenever there is news of the plan.
function Plan.stamp()
    return ("%s %d"):format(header.revision, holdsRevision)
end

local function tableIn(line)
    local isJson, value = pcall(json.decode, line)
    return isJson and type(value) == "table" and value or nil
end

-- A line each: the header, the plan, and the series of timed changes. Nil if it makes no sense.
local function parse(upload)
    local lines = upload:gmatch("[^\n]+")
    local first, text, entries = tableIn(lines() or ""), lines(), {}
    for line in lines do
        local entry = tableIn(line)
        if not entry then return nil end
        entries[#entries + 1] = entry
    end
    if first and text then return { header = first, text = text, entries = entries } end
end

local function take(parsed)
    header, planText, Playing.list, nextDue = parsed.header, parsed.text, parsed.entries, 0
end

local function noteOverrides(state)
    hasOverride = {}
    for _, bucket in ipairs(state and state.buckets or {}) do hasOverride[bucket] = true end
end

local function loadKept()
    isLoaded = true
    noteOverrides((Open77.environment.getState()))
    local parsed = parse(Store.read("list"))
    if parsed then take(parsed) end
    for line in Store.read("state"):gmatch("[^\n]+") do
        local entry = tableIn(line) or {}
        epoch = entry.epoch or epoch
        if entry.spell then table.insert(Playing.holds, entry) end
        if entry.weather then table.insert(overrides, entry) end
    end
end

-- The holds are stored with the scopes that they have changed, so that a kill finds both or neither.
local function save()
    local default = Open77.environment.getState()
    if not default or Scopes.epochOf(default) ~= epoch then return end
    local lines = { json.encode({ epoch = epoch }) }
    overrides = {}
    for _, bucket in ipairs(default.buckets) do
        local scope = Scopes.read(bucket)
        scope.bucket, scope.read = bucket, Plan.now()
        overrides[#overrides + 1], lines[#lines + 1] = scope, json.encode(scope)
    end
    for _, hold in ipairs(Playing.holds) do lines[#lines + 1] = json.encode(hold) end
    local stored, reason = Store.write("state", table.concat(lines, "\n"))
    if not stored and not hasComplained then print("The overrides will not outlast a restart: " .. tostring(reason)) end
    hasComplained = not stored
end

-- An override that another resource has made since the start is left to it.
local function restore(scope)
    if Scopes.read(scope.bucket) then return end
    if not scope.frozen then scope.time = scope.time + math.max(Plan.now() - scope.read, 0) / 1000 * scope.rate end
    for _, part in ipairs(Scopes.PARTS) do
        local refusal = Scopes.set("restored after a restart", scope.bucket, part, scope[part], 0)
        if refusal and part == "weather" then Playing.loseWeather(scope.bucket) end
    end
end

-- Comes before anything else that touches the scopes. False while there is no weather authority.
function Plan.settle()
    if not Plan.isPossible() then return false end
    if not isLoaded then loadKept() end
    local default = Open77.environment.getState()
    if not default then return false end
    if Scopes.epochOf(default) == epoch then return true end
    epoch, nextDue = Scopes.epochOf(default), 0
    for _, scope in ipairs(overrides) do restore(scope) end
    Playing.startAfresh()
    save()
    return true
end

-- After a change that Welkin is about to acknowledge.
function Plan.keep()
    if Plan.settle() then save() end
end

local function playIfDue()
    if not Plan.settle() then return end
    local now = Plan.now()
    local isDue = now >= nextDue or now < lastPlayed
    if not isDue and not Playing.isFailing() then return end
    local hasChanged
    lastPlayed, nextDue, hasChanged = now, Playing.play(now)
    if not isDue and not hasChanged then return end
    holdsRevision = holdsRevision + 1
    save()
end

CreateThread(function()
    while true do
        local ran, problem = pcall(playIfDue)
        if not ran then
            nextDue = Plan.now() + 60000
            print("The plan could not be played: " .. tostring(problem))
        end
        Watchers.tell()
        local wait = Plan.isPossible() and nextDue - Plan.now() or 0
        Wait(wait > 0 and math.min(wait, 1000) or 1000)
    end
end)

AddEventHandler("onEnvironmentChanged", function(state)
    local madeOverride = state.bucket and not hasOverride[state.bucket]
    noteOverrides(state)
    if Scopes.isOwnChange(state) or not Plan.settle() then return end
    if Playing.notice(state, madeOverride) then
        holdsRevision = holdsRevision + 1
        return save()
    end
    if isSaveDue then return end
    isSaveDue = true
    SetTimeout(100, function()
        isSaveDue = false
        save()
    end)
end)

local function answer(knownRevision)
    local holds = {}
    for _, hold in ipairs(Playing.holds) do
        if not hold.copy then holds[#holds + 1] = hold end
    end
    return {
        now = Plan.now(), kept = Store.exists(), revision = header.revision, stamp = Plan.stamp(), reach = header.reach,
        holds = holds, json = knownRevision ~= header.revision and { plan = planText } or nil,
    }
end

-- welkin.plan <id> <revision>: what holds now, and the plan unless it is still that revision.
Welkin.command("welkin.plan", function(words)
    if not Plan.isPossible() then return { refusal = "plan_unavailable" } end
    playIfDue()
    return answer(words[2])
end)

local upload = {}

-- welkin.put <id> <revision> <number> <hexadecimal digits> end: one piece of a new plan.
Welkin.command("welkin.put", function(words)
    if words[3] == "1" then upload = { revision = words[2], bytes = 0 } end
    if words[2] ~= upload.revision or tonumber(words[3]) ~= #upload + 1 then return { refusal = "plan_changed" } end
    if words[5] ~= "end" then return { refusal = "command_cut_short" } end
    upload[#upload + 1] = Welkin.fromHexadecimal(words[4])
    upload.bytes = upload.bytes + #upload[#upload]
    if upload.bytes <= LONGEST_UPLOAD then return { pieces = #upload } end
    upload = {}
    return { refusal = "plan_full" }
end)

-- welkin.commit <id> <revision> <pieces> <old revision>: takes the new plan, unless someone else was quicker.
Welkin.command("welkin.commit", function(words)
    if not Plan.isPossible() then return { refusal = "plan_unavailable" } end
    Plan.settle()
    if words[2] ~= upload.revision or tonumber(words[3]) ~= #upload or words[4] ~= header.revision then
        return { refusal = "plan_changed" }
    end
    local text = table.concat(upload)
    upload = {}
    local parsed = parse(text)
    if not parsed then return { refusal = "malformed_message" } end
    local stored, reason = Store.write("list", text)
    if not stored then return { refusal = "plan_not_saved: " .. tostring(reason) } end
    take(parsed)
    History.note(header.who, header.text, header.bucket)
    playIfDue()
    return answer(header.revision)
end)
