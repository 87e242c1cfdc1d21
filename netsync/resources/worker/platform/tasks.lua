-- Threads, timers, ticks, promises and the clocks.
--
-- The files of this folder share globals of their own, among them `native` and `hooks`. Scripts see only what is put
-- into `_G`.

Open77 = { environment = native.environment }
_G.Open77 = Open77

local LONGEST_WAIT = 86400000
local MOST_TICK_FAILURES = 5

-- Raises Lua's usual error, at the line of the script that called.
function checkArgument(position, value, wanted, functionName)
    if type(value) == wanted then return end
    local message = "bad argument #%d to '%s' (%s expected, got %s)"
    error(string.format(message, position, functionName, wanted, type(value)), 3)
end

-- Lack of memory stops the resource, wherever else an error would be caught for it.
function rethrowIfOutOfMemory(message)
    if message == "not enough memory" then error(message, 0) end
end

-- The threads of synchronous exports. Such a thread is dropped as soon as it waits.
synchronousThreads = setmetatable({}, { __mode = "k" })

local function abandonIfSynchronous()
    if synchronousThreads[coroutine.running()] then coroutine.yield() end
end

local function delayOf(milliseconds, functionName)
    local delay = tonumber(milliseconds or 0)
    if not delay or delay ~= delay then error("bad argument #1 to '" .. functionName .. "' (number expected)", 3) end
    if delay < 0 or delay > LONGEST_WAIT then native.warn("refused", functionName, "invalid wait") end
    return math.max(delay, 0)
end

function _G.CreateThread(body)
    checkArgument(1, body, "function", "CreateThread")
    return (native.schedule(body))
end

local function wait(milliseconds)
    local delay = delayOf(milliseconds, "Wait")
    abandonIfSynchronous()
    if not native.canWait() then error("cannot wait here: only a thread or a handler can", 2) end
    if native.phase() == "starting" then native.warn("preparing", "Wait") end
    native.schedule(coroutine.running(), delay)
    coroutine.yield()
end
_G.Wait = wait

function _G.SetTimeout(milliseconds, body)
    local delay = delayOf(milliseconds, "SetTimeout")
    checkArgument(2, body, "function", "SetTimeout")
    return (native.schedule(body, delay))
end

_G.ClearTimeout = native.cancel

local liveTicks = {}

-- The calls that led to the error are still there, for the traceback.
local function logWhereItHappened(message)
    if message ~= "not enough memory" then native.logError(message) end
    return message
end

function _G.SetTick(body)
    if type(body) ~= "function" then return nil, "invalid_tick_function" end
    local id
    id = native.schedule(function()
        local failures = 0
        while liveTicks[id] do
            local ran, message = xpcall(body, logWhereItHappened)
            failures = ran and 0 or failures + 1
            if not ran then rethrowIfOutOfMemory(message) end
            if failures == MOST_TICK_FAILURES then
                native.logError("tick cancelled after 5 consecutive failures")
                liveTicks[id] = nil
            end
            wait(0)
        end
    end)
    liveTicks[id] = true
    return id
end

function _G.ClearTick(id)
    if not liveTicks[id] then return false end
    liveTicks[id] = nil
    return true
end

-- A promise is an empty table, and what it holds is kept here: `status`, `results` and `waiters`.
local promises = setmetatable({}, { __mode = "k" })
local Promise = {}
local promiseType = { __index = Promise, __name = "promise" }

-- 'mayWaitAtFileScope' is for the promise of an export.
function newPromise(mayWaitAtFileScope)
    local promise = setmetatable({}, promiseType)
    promises[promise] = { status = "pending", waiters = {}, mayWaitAtFileScope = mayWaitAtFileScope }
    return promise
end

local function stateOf(promise)
    return promises[promise] or error("a promise is expected: call its methods with a colon", 3)
end

-- 'status' is "resolved" with the results, or "rejected" with nil and the reason.
function settlePromise(promise, status, ...)
    local state = stateOf(promise)
    if state.status ~= "pending" then return false, "promise_already_settled" end
    state.status, state.results = status, table.pack(...)
    for _, thread in ipairs(state.waiters) do native.schedule(thread) end
    state.waiters = nil
    return true
end

function Promise:resolve(...)
    return settlePromise(self, "resolved", ...)
end

function Promise:reject(reason)
    return settlePromise(self, "rejected", nil, type(reason) == "string" and reason or "promise_rejected")
end

function Promise:status()
    return stateOf(self).status
end

local function await(promise)
    local state = stateOf(promise)
    while state.status == "pending" do
        abandonIfSynchronous()
        local isTooEarly = native.phase() == "starting" and not state.mayWaitAtFileScope
        if isTooEarly or not native.canWait() then return nil, "await_requires_scheduler_coroutine" end
        state.waiters[#state.waiters + 1] = coroutine.running()
        coroutine.yield()
    end
    return table.unpack(state.results, 1, state.results.n)
end
Promise.await = await

function Promise:next(onResolved, onRejected)
    stateOf(self)
    local function continue(...)
        local first, reason = ...
        if first == nil and type(reason) == "string" then
            if onRejected then onRejected(reason) end
        elseif onResolved then
            onResolved(...)
        end
    end
    return (native.schedule(function() continue(await(self)) end))
end

_G.promise = { new = function() return newPromise(false) end }

_G.print = native.print
Open77.log = { debug = native.print, info = native.print, warn = native.print, error = native.print }

function _G.GetGameTimer()
    return math.floor(native.monotonicMilliseconds())
end

Open77.time = { monotonic = function() return native.monotonicMilliseconds() / 1000 end }
if native.isServer then
    Open77.time.unix, Open77.time.utc = native.unixTime, native.utcTimestamp
    _G.GetUnixTime, _G.GetUtcTimestamp = native.unixTime, native.utcTimestamp
end

_G.Citizen = { Trace = native.print }
for _, name in ipairs({ "CreateThread", "Wait", "SetTimeout", "ClearTimeout", "SetTick", "ClearTick" }) do
    _G.Citizen[name] = _G[name]
end

function _G.Citizen.Await(promise)
    if not promises[promise] then return nil, "invalid_promise" end
    return await(promise)
end
