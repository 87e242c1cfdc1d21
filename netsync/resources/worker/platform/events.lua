-- Events and commands.

local OPEN77_HANDLERS = 2048
local MOST_ARGUMENTS = 32
local LONGEST_EVENT_NAME = 8192

function setOf(words)
    local set = {}
    for word in string.gmatch(words, "%S+") do set[word] = true end
    return set
end

-- Only the platform publishes these.
local reservedNames = setOf([[
    onEffectCreated onEffectRemoved onEntityBucketChange onEntityCreated onEntityRemoved onEnvironmentChanged
    onLootCreated onLootPickup onLootRemoved onPlayerAnimationChanged onPlayerBucketChange onPlayerConnected
    onPlayerConnecting onPlayerDisconnected onPlayerEnteredScope onPlayerLeftScope onPlayerLifeStateChanged
    onPlayerLifeTransitionFailed onPlayerMotionChanged onPlayerReady onPlayerRejected onPropCreated onPropRemoved
    onResourceListRefresh onResourceStart onResourceStarting onResourceStop onRoutingBucketPolicyChange
    onTunableChanged open77:combatAnomaly playerDropped playerEnteredScope playerJoining playerLeftScope]])
local reservedPrefixes = setOf([[
    __open77 onAbility onCyberware onElevator onNpc onVehicle open77:admin: open77:clothing: open77:player
    open77:resource: open77:vehicles:ai: open77:weapons:]])

local function isReserved(event)
    if not native.isServer then return event == "onEnvironmentChanged" end
    for prefix in pairs(reservedPrefixes) do
        if string.sub(event, 1, #prefix) == prefix then return true end
    end
    return reservedNames[event] == true
end

local handlersOf = {} -- For each event, its handlers by their ids.
local eventOf = {} -- For each id.
local lastId, handlerCount = 0, 0

function _G.AddEventHandler(event, handler)
    checkArgument(1, event, "string", "AddEventHandler")
    checkArgument(2, handler, "function", "AddEventHandler")
    if native.isServer and handlerCount == OPEN77_HANDLERS then
        native.warn("refused", "AddEventHandler", "handler quota exceeded")
    end
    lastId, handlerCount = lastId + 1, handlerCount + 1
    handlersOf[event] = handlersOf[event] or {}
    handlersOf[event][lastId] = handler
    eventOf[lastId] = event
    return lastId
end

function _G.RemoveEventHandler(id)
    local event = eventOf[id]
    if not event then return end
    eventOf[id], handlersOf[event][id] = nil, nil
    handlerCount = handlerCount - 1
    if next(handlersOf[event]) == nil then handlersOf[event] = nil end
end

-- Queues the handlers that there are now, oldest first, each as a thread of its own.
function hooks.event(event, ...)
    local handlers = handlersOf[event]
    if not handlers then return end
    local ids, arguments = {}, table.pack(...)
    for id in pairs(handlers) do ids[#ids + 1] = id end
    table.sort(ids)
    for _, id in ipairs(ids) do
        native.schedule(function()
            if handlers[id] then handlers[id](table.unpack(arguments, 1, arguments.n)) end
        end)
    end
end

function _G.TriggerEvent(event, ...)
    if type(event) ~= "string" or event == "" or #event > LONGEST_EVENT_NAME then return false, "invalid_event_name" end
    if isReserved(event) then return false, "reserved_event" end
    if select("#", ...) > MOST_ARGUMENTS then return false, "event_argument_limit" end
    if native.isServer then native.warnUnlessRunning("TriggerEvent") end
    if not native.publish(event, ...) then return false, "event_payload_not_serializable" end
    return true
end

Open77.events = { on = _G.AddEventHandler, off = _G.RemoveEventHandler, emit = _G.TriggerEvent }

if native.isServer then
    function _G.TriggerLocalEvent(event, ...)
        checkArgument(1, event, "string", "TriggerLocalEvent")
        hooks.event(event, ...)
        return true
    end
    Open77.events.emitLocal = _G.TriggerLocalEvent
end

-- Between the server and its one player.

local THE_PLAYER = 1

function _G.RegisterNetEvent(event, handler)
    checkArgument(1, event, "string", "RegisterNetEvent")
    return _G.AddEventHandler(native.netEventPrefix .. event, function(...)
        if native.isServer then _G.source = THE_PLAYER end
        if handler then handler(...) else hooks.event(event, ...) end
    end)
end

local function sendAcross(event, ...)
    if type(event) ~= "string" or event == "" or #event > LONGEST_EVENT_NAME then return false, "invalid_event_name" end
    if not native.publishAcross(event, ...) then return false, "event_payload_not_serializable" end
    return true
end

if native.isServer then
    function _G.TriggerClientEvent(event, player, ...)
        if tonumber(player) ~= THE_PLAYER and tonumber(player) ~= -1 then return false end
        return sendAcross(event, ...)
    end
else
    _G.TriggerServerEvent = sendAcross
end

local commands = {} -- By their names in small letters.

function _G.RegisterCommand(name, handler, restricted)
    checkArgument(1, name, "string", "RegisterCommand")
    checkArgument(2, handler, "function", "RegisterCommand")
    local key = string.lower(string.sub(name, 1, 200))
    local added, reason = native.addCommand(key, restricted)
    if not added then return false, reason end
    local call = "RegisterCommand(\"" .. name .. "\")"
    if commands[key] then native.warn("refused", call, "duplicate command") end
    if string.find(key, "[^%w_.:-]") then native.warn("refused", call, "only letters, digits and _ . : - fit") end
    commands[key] = handler
    return true
end

function hooks.command(name, ...)
    commands[name](...)
end
