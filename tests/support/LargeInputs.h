#pragma once

#include "tests/support/LargeScenery.h"

/// Each writes an input of some size, and returns its path.
namespace welkin::test::large {

inline constexpr auto section = "weather\r\n  visibility 12000\r\n  clouds cumulus sct 1100\r\nendweather\r\n";

/// With its number, from 0, in place of each `#`.
inline std::string numbered(int count, const char* line) {
    std::string text;
    for (int number = 0; number < count; ++number)
        text += viewOf(QByteArray(line).replace('#', QByteArray::number(number)));
    return text;
}

inline QString tracks(const Folder& folder, int megabytes) {
    return writeLargeScenery(folder, megabytes, SectionAt::Top);
}

/// Terrain, as an exporter that writes no line breaks leaves it.
inline QString oneLine(const Folder& folder, int megabytes) {
    return folder.write("line.scn",
                        section + numbered(megabytes * 9000,
                                           "node -1 0 none triangles trawa #.5 0 1 0 1 0 0 0 end "
                                           "#.1 2 3 0 1 0 1 1 end 4 5 6 0 1 0 1 0 endtri /* \xB3\xB9ka */ "));
}

/// 40 MB of tracks with findings: a fifth are events that the game misreads, the rest missing includes.
inline QString findings(const Folder& folder, int count) {
    tracks(folder, 40);
    const std::string events =
        numbered(count / 5, "event e# updatevalues -1# __simulation.metar haze_1# * * endevent\r\n");
    return folder.write("large.scn",
                        folder.read("large.scn") + events + numbered(count - count / 5, "include gone#.inc end\r\n"));
}

inline QString includes(const Folder& folder, int count) {
    for (int number = 0; number < count; ++number)
        folder.write(QStringLiteral("parts/p%1.inc").arg(number),
                     "origin (p1) 0 0 node -1 0 none model 0 0 0 0 a.t3d none endmodel endorigin\r\n");
    return folder.write("parts.scn", section + numbered(count, "include PARTS\\p#.inc 5 end\r\n"));
}

/// Half of them lie under a sky.
inline QString places(const Folder& folder, int count) {
    return folder.write(
        "places.ts",
        "const T = { slotMs: 720_000, fadeMs: 40_000, places: {\n" +
            numbered(count, "p#: [{ kind: 'clear', weight: 2 }, { kind: 'rain', weight: 1, intensity: [0.2, 1] }],\n") +
            "}, skies: {\n" + numbered(count / 2, "s#: { places: ['p#'], entries: [{ kind: 'rain', weight: 1 }] },\n") +
            "} };\n");
}

inline QString dayKeys(const Folder& folder, int count) {
    return folder.write("keys.ts", "const LAST = " + std::to_string(count - 1) +
                                       ";\nconst c = new DayClock({ periodMs: 3600_000, keys: [\n" +
                                       numbered(count, "{ at: # / LAST, color: 0x102030, alpha: 0.5 },\n") + "] });\n");
}

inline QString presets(const Folder& folder, int count) {
    return folder.write("config.lua",
                        "Open77WeatherConfig = { timeScale = 8, presets = {\n" +
                            numbered(count, "{ name = 'w#', preset = '24h_weather_rain', weight = 1, minSeconds = "
                                            "180, maxSeconds = 420, transitionSeconds = 30 },\n") +
                            "} }\n");
}

} // namespace welkin::test::large
