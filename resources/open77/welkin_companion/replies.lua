-- How Welkin is answered. Each of its commands is restricted.

Welkin = {}

local PART_LENGTH = 160

-- A command can only answer in the log, which everyone writes to and which may cut a long line.
-- So a reply goes out in short numbered parts, each with the id of its request and a full stop.
function Welkin.reply(id, answer)
    local verbatim = answer.json or {} -- Members that are JSON already.
    answer.json = nil
    local text = json.encode(answer)
    for name, value in pairs(verbatim) do text = ('%s,"%s":%s}'):format(text:sub(1, -2), name, value) end
    text = text:gsub("[^!-$&-~]", function(byte)
        return ("%%%02X"):format(byte:byte())
    end)
    local count = math.ceil(#text / PART_LENGTH)
    for part = 1, count do
        local piece = text:sub((part - 1) * PART_LENGTH + 1, part * PART_LENGTH)
        print(("welkin-reply %s %d/%d %s ."):format(id, part, count, piece))
    end
end

function Welkin.isId(word)
    return word and #word <= 32 and word:match("^%x+$")
end

function Welkin.fromHexadecimal(digits)
    return (digits:gsub("%x%x", function(pair) return string.char(tonumber(pair, 16)) end))
end

function Welkin.command(name, answer)
    RegisterCommand(name, function(_, words)
        local id = words[1]
        if not Welkin.isId(id) then
            return print(name .. " is for Welkin's use")
        end
        local ran, result = pcall(answer, words)
        Welkin.reply(id, ran and result or { refusal = "companion_error: " .. tostring(result) })
    end, true)
end
