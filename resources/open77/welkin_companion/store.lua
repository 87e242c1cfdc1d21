-- Texts of any length that outlive a restart. An older Open77 has no Open77.kvp, and then nothing is kept.

Store = {}

local PIECE_BYTES = 60000

local function keyOf(name, piece)
    return ("plan.%s.%d"):format(name, piece)
end

function Store.exists()
    return Open77.kvp ~= nil
end

function Store.read(name)
    local pieces = {}
    while Open77.kvp do
        local piece = Open77.kvp.get(keyOf(name, #pieces + 1))
        if type(piece) ~= "string" then break end
        pieces[#pieces + 1] = piece
    end
    return table.concat(pieces)
end

local function writePieces(name, text)
    local piece, from = 1, 1
    while from <= #text do
        -- The store is a JSON file, so no piece may end inside a character.
        local after = math.min(from + PIECE_BYTES, #text + 1)
        while text:find("^[\128-\191]", after) do after = after + 1 end
        local stored, reason = Open77.kvp.set(keyOf(name, piece), text:sub(from, after - 1))
        if not stored then return false, reason end
        piece, from = piece + 1, after
    end
    while Open77.kvp.delete(keyOf(name, piece)) do piece = piece + 1 end
    return true
end

-- True, or false and a reason with the old text left as it was. Open77 writes all of one tick's changes together.
function Store.write(name, text)
    if not Open77.kvp then return true end
    local old = Store.read(name)
    local stored, reason = writePieces(name, text)
    if not stored then writePieces(name, old) end
    return stored, reason
end
