-- How Welkin is answered. Each of its commands is restricted.

Welkin = {}

local PART_LENGTH = 160

-- A command can only answer in the log, which everyone writes to and which may cut a long line.
-- So a reply goes out in short numbered parts, each with the id of its request and a full stop.
function Welkin.reply(id, answer)
    local text = json.encode(answer):gsub("[^!-$&-~]", function(byte)
        return ("%%%02X"):format(byte:byte())
    end)
    local count = math.ceil(#text / PART_LENGTH)
    for part = 1, count do
        local piece = text:sub((part - 1) * PART_LENGTH + 1, part * PART_LENGTH)
        print(("welkin-reply %s %d/%d %s ."):format(id, part, count, piece))
    end
end

function Welkin.command(name, answer)
    RegisterCommand(name, function(_, words)
        local id = words[1]
        if not id or #id > 32 or not id:match("^%x+$") then
            return print(name .. " is for Welkin's use")
        end
        local ran, result = pcall(answer, words)
        Welkin.reply(id, ran and result or { refusal = "companion_error: " .. tostring(result) })
    end, true)
end
