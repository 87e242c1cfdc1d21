-- A resource's own life: its start and stop, what it knows of others, and what it leaves for its next generation.

local LARGEST_KEPT_STATE = 64 * 1024

local ownName = native.resourceName
local ownGeneration
local keptJson

function hooks.prepare(generation, json)
    ownGeneration, keptJson = generation, json
end

function hooks.started()
    hooks.event(native.isServer and "onResourceStart" or "onClientResourceStart", ownName)
end

function hooks.stopping(reason)
    hooks.event(native.isServer and "onResourceStop" or "onClientResourceStop", ownName, reason)
end

-- The state and the generation.
local function statusOf(name)
    if name == ownName then return native.phase(), ownGeneration end
    if type(name) ~= "string" then return "missing", 0 end
    return native.status(string.sub(name, 1, 256))
end

function _G.GetCurrentResourceName()
    return ownName
end

function _G.GetCurrentResourceGeneration()
    return ownGeneration
end

function _G.GetResourceState(name)
    return (statusOf(name))
end

function _G.IsDuplicityVersion()
    return native.isServer
end

Open77.resource = { name = _G.GetCurrentResourceName, state = _G.GetResourceState }

function Open77.resource.generation(name)
    return (select(2, statusOf(name or ownName)))
end

local function save(value)
    if native.phase() == "stopping" then return false, "resource_stopping" end
    local text
    if value ~= nil then
        local encoded
        encoded, text = pcall(json.encode, value)
        if not encoded or #text > LARGEST_KEPT_STATE then return false, "unserialisable_state" end
    end
    keptJson = text
    native.keep(text or "")
    return true
end

if native.isServer then
    Open77.state = {
        save = save,
        load = function() return keptJson and (json.decode(keptJson)) end,
        clear = function() return save(nil) end,
    }
else
    Open77.json = _G.json
end
