-- Runs for a simulated player. Move that player to bucket 5 to see the race's weather arrive.
local last

AddEventHandler("open77:weather:updated", function(state)
    if state.weather ~= last then print("the sky turns " .. state.weather) end
    last = state.weather
end)
