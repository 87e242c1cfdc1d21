-- A race in bucket 5: it starts at dusk, runs into a rainy night, and ends in fog.
local environment = Open77.environment
local BUCKET = 5

local function race()
    assert(environment.setTime(19, 30, 0, BUCKET))
    environment.setWeather("lightclouds", 0, BUCKET)
    environment.setWeatherFrozen(true, BUCKET)
    Wait(5000)
    environment.setTime(23, 0, 0, BUCKET)
    environment.setWeather("rain", 4, BUCKET)
    Wait(8000)
    environment.setWeather("fog", 6, BUCKET)
end

AddEventHandler("onEnvironmentChanged", function(state)
    print(("%s: %02d:%02d, %s"):format(state.scope, state.hour, state.minute, state.weather))
end)

RegisterCommand("race.start", function() CreateThread(race) end, true)
RegisterCommand("race.end", function() environment.clearBucket(BUCKET) end, true)

CreateThread(race)
