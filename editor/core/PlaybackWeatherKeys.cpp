#include "editor/core/Playback.h"
#include "editor/core/Session.h"

// How the playhead follows a scenery's keys.
namespace welkin {

using namespace std::chrono_literals;

std::optional<Seconds> Playback::setOffAt() const {
    return m_setOff ? std::optional(m_setOff->time) : std::nullopt;
}

std::optional<Seconds> Playback::timeOfSelectedKey() const {
    const scenery::WeatherKey* key = m_session.selectedKey();
    if (!key) return std::nullopt;
    return m_setOff ? m_setOff->time + key->length : key->time;
}

void Playback::playSelectedKey() {
    constexpr Seconds playTime = 5s;
    constexpr Seconds leadIn = 500ms;
    const scenery::WeatherKey* key = m_session.selectedKey();
    if (!key) return;
    if (m_setOff) {
        setOffAtPlayhead(*key);
        rebuildWorldTimeline();
        emit worldTimelineChanged();
    }
    const Instant end = m_worldTimeline->start() + *timeOfSelectedKey();
    const double rate = std::max(key->length / playTime, 1.);
    seekTo(end - key->length - leadIn * rate);
    play(rate);
    m_stopAt = end;
}

void Playback::setOffAtPlayhead(const scenery::WeatherKey& key) {
    // Where the last one has left the playhead, it would creep on with each try.
    const bool staysPut =
        m_setOff && (m_stopAt || std::chrono::abs(sinceStart() - m_setOff->time - m_setOff->length) < 1s);
    const Seconds time =
        staysPut ? m_setOff->time : std::max<Seconds>(std::chrono::round<std::chrono::seconds>(sinceStart()), 0s);
    m_setOff = {key.id, time, key.length};
}

void Playback::followSelectedKey() {
    const scenery::WeatherKey* key = m_session.selectedKey();
    if (!key || key->time)
        m_setOff.reset();
    else if (!m_setOff || m_setOff->id != key->id)
        setOffAtPlayhead(*key);
    else
        m_setOff->length = key->length;
}

bool Playback::showsEditedWeather() const {
    const Seconds now = sinceStart();
    const std::optional<Seconds> reached = timeOfSelectedKey();
    const auto hasBegunSince = [&](const scenery::WeatherKey& later) {
        return later.time && (!reached || *later.time > *reached) && (*later.begin() < now || *later.time <= now);
    };
    return (!reached || now > *reached - 1ms) &&
           std::ranges::none_of(scenery::keysOf(m_session.contents()), hasBegunSince);
}

void Playback::goToEditedWeather(Interest interest) {
    if (interest == Interest::None) return;
    if (interest == Interest::InWeather && (m_drive != Drive::Still || recalled() || showsEditedWeather())) return;
    pause();
    takeOver();
    m_time = m_worldTimeline->start() + timeOfSelectedKey().value_or(0s);
}

} // namespace welkin
