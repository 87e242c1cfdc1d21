#pragma once

#include "model/open77/authority/Call.h"

namespace welkin::authority {

/// The settings that say how the default scope begins.
struct StartSettings {
    std::string file; ///< Where they come from. Empty for the defaults.
    Seconds startupTime{0};
    double timeScale = 0;
    bool timeFrozen = false;
    PresetName initialWeather;
    bool randomWeather = false;

    bool operator==(const StartSettings&) const = default;
};

/// The default scope as it was when a start on another file changed it. A start on the former file brings it back.
struct FormerDefault {
    StartSettings settings;
    Snapshot scope;
};

/// What outlives a process.
struct Saved {
    std::vector<Snapshot> scopes;          ///< The default one first.
    Milliseconds age{0};                   ///< How long ago they read so.
    std::optional<StartSettings> settings; ///< Those that the default scope has taken.
    std::optional<FormerDefault> former;
};

/// As `config.lua` spells them.
std::vector<std::string> namesOfChanged(const StartSettings& before, const StartSettings& after);

/// The calls that bring each changed setting to the default scope. Another time or weather than the file's, which
/// someone has frozen or pinned there, does not give way to `startupTime` or `initialWeather`.
std::vector<Call> callsForChanged(const StartSettings& before, const StartSettings& after, const Snapshot& scope);

} // namespace welkin::authority
