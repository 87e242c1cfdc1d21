-- Exports: offering them, running them for others, and calling those of others.
-- An outcome is true and the results, or false and a reason.

local MOST_EXPORTS = 256
local DEEPEST_CALL = 8
local LONGEST_NAME = 64
local LONGEST_ERROR = 4096

local offered, offeredCount = {}, 0

local function isName(name, longest)
    return type(name) == "string" and name ~= "" and #name <= longest and not string.find(name, "\0", 1, true)
end

local function offer(name, body)
    if not isName(name, LONGEST_NAME) then return nil, "invalid_export_name" end
    if type(body) ~= "function" then return nil, "export_function_required" end
    if native.phase() == "stopping" then return nil, "resource_stopping" end
    if not offered[name] then
        if offeredCount == MOST_EXPORTS then return nil, "export_registration_limit" end
        offeredCount = offeredCount + 1
        native.addExport(name)
    end
    offered[name] = body
    return true
end

function hooks.exportGlobal(name)
    if offer(name, rawget(_G, name)) then return end
    native.warn("refused", "open77.lua: " .. name, "manifest_export_missing:" .. name)
end

-- Running an export ----------------------------------------------------------------------------------------------------

local callers = setmetatable({}, { __mode = "k" }) -- For the thread of each export.
local invocations = {} -- The threads of the asynchronous ones, by id.
local depth = 0 -- Of the synchronous call that is being served.

function _G.GetInvokingResource()
    local caller = callers[coroutine.running()]
    return caller and caller.name
end

function _G.GetInvokingResourceGeneration()
    local caller = callers[coroutine.running()]
    return caller and caller.generation
end

local function textOf(message)
    rethrowIfOutOfMemory(message)
    if type(message) ~= "string" then return "(error object is a " .. type(message) .. " value)" end
    return string.sub(message, 1, LONGEST_ERROR)
end

local function finishAsynchronous(id, ran, ...)
    invocations[id] = nil
    if ran then return native.finishExport(id, true, ...) end
    local text = textOf((...))
    native.logError(text)
    native.finishExport(id, false, text)
end

function hooks.invoke(id, caller, generation, name, _, ...)
    if not offered[name] then return native.finishExport(id, false, "export_not_found") end
    invocations[id] = coroutine.running()
    callers[invocations[id]] = { name = caller, generation = generation }
    finishAsynchronous(id, pcall(offered[name], ...))
end

function hooks.cancel(id)
    local thread = invocations[id]
    invocations[id] = nil
    if thread then coroutine.close(thread) end
end

local function finishSynchronous(id, thread, ran, ...)
    if not ran then return native.finishExport(id, false, "export_raised: " .. textOf((...))) end
    if coroutine.status(thread) ~= "dead" then return native.finishExport(id, false, "export_yielded") end
    native.finishExport(id, true, ...)
end

function hooks.invokeNow(id, caller, generation, name, callDepth, ...)
    if not offered[name] then return native.finishExport(id, false, "export_not_found") end
    local thread = coroutine.create(offered[name])
    callers[thread] = { name = caller, generation = generation }
    synchronousThreads[thread] = true
    local outerDepth = depth
    depth = callDepth
    finishSynchronous(id, thread, coroutine.resume(thread, ...))
    depth = outerDepth
end

-- Calling an export ---------------------------------------------------------------------------------------------------

local pending = {} -- Promises, by the host's ids.

-- A depth of 0 asks for a promise.
local function request(functionName, callDepth, resource, name, ...)
    if not isName(name, LONGEST_NAME) then return false, "invalid_export_name" end
    if not isName(resource, 256) then return false, "export_resource_unavailable" end
    if callDepth > DEEPEST_CALL then return false, "export_recursion_limit" end
    native.warnUnlessRunning(functionName)
    return native.callExport(resource, name, callDepth, ...)
end

local function call(resource, name, ...)
    local accepted, idOrReason = request("Open77.exports.call", 0, resource, name, ...)
    if not accepted then return nil, idOrReason end
    pending[idOrReason] = newPromise(true)
    return pending[idOrReason]
end

function hooks.settle(id, succeeded, ...)
    local promise = pending[id]
    pending[id] = nil
    if succeeded then
        settlePromise(promise, "resolved", ...)
    else
        settlePromise(promise, "rejected", nil, ...)
    end
end

local function resultsOrRaise(resource, name, succeeded, ...)
    if succeeded then return ... end
    error(string.format("export %s:%s %s", resource, name, (...)), 0)
end

local function callSync(resource, name, ...)
    return resultsOrRaise(resource, name, request("Open77.exports.callSync", depth + 1, resource, name, ...))
end

Open77.exports = { call = call, callSync = callSync }

local function refuseAssignment()
    error("Open77: exports is not assignable", 2)
end

-- Both `proxy:name(...)` and `proxy.name(...)` call the export.
local function proxyFor(_, resource)
    local proxy = {}
    local function exportNamed(_, name)
        return function(...)
            local skipped = rawequal((...), proxy) and 1 or 0
            return callSync(resource, name, select(skipped + 1, ...))
        end
    end
    return setmetatable(proxy, { __index = exportNamed, __newindex = refuseAssignment })
end

_G.exports = setmetatable({}, {
    __call = function(_, name, body) return offer(name, body) end,
    __index = proxyFor,
    __newindex = refuseAssignment,
})
