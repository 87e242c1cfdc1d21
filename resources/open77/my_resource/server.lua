local state = assert(Open77.environment.getState())
print(("%02d:%02d, %s"):format(state.hour, state.minute, state.weather))
