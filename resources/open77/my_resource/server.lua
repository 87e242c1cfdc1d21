-- At file scope a resource is still starting, and Open77 refuses its calls. So the work begins in a handler.
AddEventHandler("onResourceStart", function(name)
    if name ~= GetCurrentResourceName() then return end
    local state = assert(Open77.environment.getState())
    print(("%02d:%02d, %s"):format(state.hour, state.minute, state.weather))
end)
