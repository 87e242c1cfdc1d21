#include "editor/panels/qa/compare/Comparison.h"

#include "editor/core/Session.h"
#include "editor/panels/qa/compare/SavedVersion.h"
#include "editor/shell/timeline/Lanes.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/Sheet.h"

namespace welkin {

Comparison::Comparison(Session& session, const Playback& playback)
    : m_session(session), m_playback(playback), m_saved(new SavedVersion(this)) {
    connect(&playback, &Playback::worldTimelineChanged, this, [this] {
        m_savedWorldTimeline.reset();
        m_otherReading.reset();
    });
    connect(&session, &Session::replaced, this, &Comparison::pinTime);
    connect(m_saved, &SavedVersion::read, this, &Comparison::changed);
    connect(m_saved, &SavedVersion::failed, &session, &Session::remark);
}

std::vector<WeatherSourceId> Comparison::weathers() const {
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    std::vector<WeatherSourceId> all = presets::isAboutPresets(worldTimeline.contents())
                                           ? Sheet::presetRows(worldTimeline)
                                           : std::vector<WeatherSourceId>();
    if (all.empty() && m_session.contents().hasSky) all.emplace_back();
    std::ranges::move(worldTimeline.changing(), std::back_inserter(all));
    return all;
}

Comparison::Side Comparison::left() const {
    switch (m_subject) {
    case Subject::SavedAndEdited: return savedSide();
    case Subject::TwoWeathers: return {weatherSourceName(m_weathers.first), {.weatherSource = m_weathers.first}};
    case Subject::TwoTimes: return {whenText(m_playback.worldTimeline().daylight(), m_pinned), {.time = m_pinned}};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As meant"), {.worldTimeline = worldTimelineAs(ReadingMode::Meant)}};
}

Comparison::Side Comparison::right() const {
    switch (m_subject) {
    case Subject::SavedAndEdited:
        return {m_session.document().modifiedFiles().empty() ? tr("Not edited yet") : tr("Edited")};
    case Subject::TwoWeathers: return {weatherSourceName(m_weathers.second), {.weatherSource = m_weathers.second}};
    case Subject::TwoTimes: return {whenText(m_playback.worldTimeline().daylight(), m_playback.worldTime())};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As the game reads it"), {.worldTimeline = worldTimelineAs(ReadingMode::AsGame)}};
}

QString Comparison::hint() const {
    const DocumentContents& contents = m_session.contents();
    switch (m_subject) {
    case Subject::SavedAndEdited:
        return m_session.document().modifiedFiles().empty() ? tr("Edit the file, and the right picture follows.")
                                                            : QString();
    case Subject::TwoWeathers: return weathers().size() < 2 ? tr("This file has only one weather.") : QString();
    case Subject::TwoTimes: return tr("The timeline moves the right picture.");
    case Subject::MeantAndAsGame: break;
    }
    return contents.meant.conditions == contents.asGame.conditions ? tr("The game starts with the sky that was meant.")
                                                                   : QString();
}

Comparison::Side Comparison::savedSide() const {
    if (!m_savedWorldTimeline) {
        const DocumentContents* contents = m_saved->contentsOf(m_session.document());
        if (!contents) return {tr("Reading the saved file…")};
        DocumentContents saved = *contents;
        saved.setPart(m_session.arranged(ambient::objectsOf(saved)));
        if (const auto preset = m_session.current().focusedPreset) presets::showPreset(saved, *preset);
        m_savedWorldTimeline = m_playback.worldTimelineOf(std::move(saved), m_playback.reading());
    }
    if (!*m_savedWorldTimeline) return {tr("Edited: the saved file cannot be shown")};
    return {tr("Saved"), {.worldTimeline = &**m_savedWorldTimeline}};
}

const WorldTimeline* Comparison::worldTimelineAs(ReadingMode reading) const {
    if (reading == m_playback.reading()) return nullptr;
    if (!m_otherReading) m_otherReading = m_playback.worldTimelineOf(m_playback.worldTimeline().contents(), reading);
    return *m_otherReading ? &**m_otherReading : nullptr;
}

} // namespace welkin
