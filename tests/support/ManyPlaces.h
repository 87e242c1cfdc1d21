#pragma once

#include <string>

namespace welkin::test {

/// TypeScript with a DayClock of two hours, and a table of 12-minute slots in which rain comes and goes.
inline std::string scriptOfPlaces(int count) {
    std::string text = R"(const clock = new DayClock({ periodMs: 7200000,
  keys: [{ at: 0, color: 0x0a1030, alpha: 0.5 }, { at: 0.3, color: 0xffd0a0, alpha: 0 }, { at: 0.7, color: 0xffffff, alpha: 0 }, { at: 1, color: 0x0a1030, alpha: 0.5 }],
  phases: [{ id: 'dawn', from: 0.2 }, { id: 'day', from: 0.3 }, { id: 'dusk', from: 0.7 }, { id: 'night', from: 0.8 }] });
const table = { slotMs: 720000, fadeMs: 40000, places: {
)";
    for (int place = 0; place < count; ++place)
        text += "  place" + std::to_string(place) +
                ": [{ kind: 'clear', weight: 4 }, { kind: 'rain', weight: 3, intensity: [0.4, 1] }],\n";
    return text + "} };\n";
}

} // namespace welkin::test
