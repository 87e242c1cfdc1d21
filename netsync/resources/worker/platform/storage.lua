-- Open77.kvp, on the server. The host holds the values, so that they outlive the resource.

if not native.isServer then return end

local MOST_FOUND = 4096

local kvp = {}
Open77.kvp = kvp

-- Nil deletes.
local function write(key, value)
    local done, reason = native.store("set", key, value)
    if done then return true end
    return false, reason
end

function kvp.set(key, value)
    if value == nil then return false, "invalid_value" end
    return write(key, value)
end

function kvp.get(key, default)
    local value, reason = native.store("get", key)
    if reason then return nil, reason end
    if value == nil then return default end
    return value
end

function kvp.has(key)
    local value, reason = native.store("get", key)
    if reason then return false, reason end
    return value ~= nil
end

function kvp.delete(key)
    local isThere, reason = kvp.has(key)
    if not isThere then return false, reason end
    return write(key, nil)
end

function kvp.compareAndSet(key, expected, replacement)
    local value = native.store("get", key)
    if value ~= expected or (type(value) == "number" and math.type(value) ~= math.type(expected)) then return false end
    return write(key, replacement)
end

function kvp.setIfAbsent(key, value)
    return kvp.compareAndSet(key, nil, value)
end

function kvp.increment(key, delta)
    local value, reason = kvp.get(key, 0)
    if reason then return nil, reason end
    if delta == nil then delta = 1 end
    if type(value) ~= "number" then return nil, "value_not_numeric" end
    if type(delta) ~= "number" then return nil, "delta_not_numeric" end
    local sum = value + delta
    if math.type(sum) == "integer" and (sum < value) ~= (delta < 0) then return nil, "integer_overflow" end
    if math.abs(sum) == math.huge then return nil, "number_overflow" end
    local done, why = write(key, sum)
    if not done then return nil, why end
    return sum
end

function kvp.keys(prefix, limit)
    limit = limit or 256
    if math.type(limit) ~= "integer" or limit < 1 or limit > MOST_FOUND then return nil, "invalid_limit" end
    local keys, reason = native.store("keys", prefix or "")
    if not keys then return nil, reason end
    return table.move(keys, 1, math.min(#keys, limit), 1, {})
end

function kvp.find(prefix, limit)
    local entries, reason = kvp.keys(prefix, limit)
    if not entries then return nil, reason end
    for index, key in ipairs(entries) do
        local value = native.store("get", key)
        entries[index] = { key = key, value = value, type = type(value) == "number" and math.type(value) or type(value) }
        if entries[index].type == "float" then entries[index].type = "number" end
    end
    return entries
end

function kvp.clear(prefix)
    local keys, reason = kvp.keys(prefix, MOST_FOUND)
    if not keys then return nil, reason end
    for _, key in ipairs(keys) do write(key, nil) end
    return #keys
end

function kvp.stats()
    return native.store("stats")
end
