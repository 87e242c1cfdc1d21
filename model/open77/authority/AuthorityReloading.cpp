// How the scopes come through a reload, and from one process to the next.

#include "model/open77/authority/Authority.h"

#include <algorithm>

namespace welkin::authority {

void Authority::reload(Config config) {
    m_config = std::move(config);
    if (!isRunning()) return;
    restartTimers();
    fitToPresets();
    if (m_file) takeReloadedSettings();
}

Saved Authority::save() const {
    Saved saved{.scopes = snapshots(), .settings = m_taken};
    if (m_former) saved.former = {m_former->settings, m_former->scope.at(now())};
    return saved;
}

void Authority::resume(const Saved& saved) {
    restart();
    for (const Snapshot& scope : saved.scopes) {
        takeEpochAbove(scope.epoch);
        m_revision = std::max(m_revision, scope.revision);
        m_weatherRevision = std::max(m_weatherRevision, scope.weatherRevision);
        m_scopes[scope.bucket] = {scope, now() - saved.age};
    }
    fitToPresets();
}

void Authority::resumeWithSettings(const Saved& saved, std::string file) {
    m_file = std::move(file);
    Saved wanted = saved;
    if (!saved.scopes.empty() && saved.former && saved.former->settings.file == *m_file) {
        wanted.scopes.front() = saved.former->scope;
        wanted.scopes.front().epoch = saved.scopes.front().epoch;
        wanted.settings = saved.former->settings;
        wanted.former.reset();
    }
    resume(wanted);
    if (wanted.scopes.empty()) return;

    m_taken = wanted.settings;
    const bool leavesAFile = m_taken && !m_taken->file.empty() && m_taken->file != *m_file;
    if (leavesAFile && !m_file->empty() && !wanted.former) wanted.former = {*m_taken, wanted.scopes.front()};
    if (wanted.former) m_former = {wanted.former->settings, {wanted.former->scope, now() - saved.age}};
    // A start without a file says nothing about the settings.
    if (!m_file->empty()) takeSettings(startSettings());
}

std::vector<std::string> Authority::waitingSettings() const {
    return m_taken ? namesOfChanged(*m_taken, startSettings()) : std::vector<std::string>();
}

StartSettings Authority::startSettings() const {
    const Preset& preset = initialPreset();
    return {.file = m_file.value_or(""),
            .startupTime = m_config.startupTime,
            .timeScale = m_config.timeScale,
            .timeFrozen = m_config.timeFrozen,
            .initialWeather = {preset.name, preset.engineName},
            .randomWeather = m_config.randomWeather};
}

void Authority::takeSettings(const StartSettings& settings) {
    const std::optional<Former> former = m_former;
    for (const Call& each : callsForChanged(m_taken.value_or(settings), settings, stateOf(std::nullopt, "query")))
        call(each);
    m_former = former;
    m_taken = settings;
}

/// Where the world moves on from its starting time or weather anyway, a new one does not make it jump now.
void Authority::takeReloadedSettings() {
    StartSettings settings = startSettings();
    const StartSettings taken = m_taken.value_or(settings);
    if (!settings.timeFrozen) settings.startupTime = taken.startupTime;
    if (settings.randomWeather) settings.initialWeather = taken.initialWeather;
    takeSettings(settings);
}

/// A scope whose preset is gone shows another in its place, and takes its own back when the settings have it again.
void Authority::fitToPresets() {
    for (auto& [scope, anchored] : m_scopes) {
        const PresetName shown{anchored.snapshot.weather, anchored.snapshot.enginePreset};
        const PresetName own = anchored.snapshot.missingPreset.value_or(shown);
        const Preset* found = findPreset(own);
        const Preset& preset = found ? *found : presetOf(anchored.snapshot);
        if (preset.name == shown.name && preset.engineName == shown.engineName) continue;
        const bool standsIn = preset.name != own.name;
        if (preset.name != shown.name)
            m_observer.print("[open77_weather] preset " + own.name +
                             (standsIn ? " is no longer configured; " : " is configured again; ") + scopeName(scope) +
                             " takes " + preset.name);
        const auto change = [&](Snapshot& changed) {
            setWeather(changed, preset, Seconds(0));
            if (standsIn) changed.missingPreset = own;
        };
        commit(scope, change, "preset_replaced", Event::WeatherChanged);
    }
}

} // namespace welkin::authority
