#include "editor/session/Timeline.h"

#include "editor/session/Session.h"
#include "model/ambient/KindLook.h"
#include "model/document/MomentOf.h"
#include "model/formats/ambient/AmbientEdit.h"

namespace welkin {

Timeline::Timeline(const Session& session, Clock clock) : m_session(session), m_clock(std::move(clock)) {
    m_ticker.setInterval(std::chrono::milliseconds(33));
    connect(&m_ticker, &QTimer::timeout, this, [this] { advance(Milliseconds(m_sinceTick.restart()) * m_rate); });
    connect(&session, &Session::replaced, this, [this] {
        m_world = {};
        m_place.clear();
        m_assumption.clear();
        returnToStart();
    });
    connect(&session, &Session::changed, this, &Timeline::followDocument);
    returnToStart();
}

Moment Timeline::moment() const {
    Moment moment = momentOf(m_session.project(), conditions(), m_time);
    moment.cloudDrift = m_drift;
    moment.camera = m_camera;
    moment.view = m_view;
    return moment;
}

ambient::PixelMoment Timeline::pixelMoment() const {
    const Instant time = worldTime();
    const bool hasSky = m_live || m_session.document().hasSky();
    return m_world.villageAt(time, hasSky ? ambient::weatherOf(conditions(), m_session.project().air())
                                          : m_world.weatherAt(time));
}

LocalTime Timeline::localTime() const {
    return m_zone.toLocal(m_time);
}

bool Timeline::isAtStart() const {
    return std::chrono::abs(localTime() - start()) < Seconds(1);
}

void Timeline::scrubTo(LocalTime time) {
    leaveLive();
    m_time = m_zone.toInstant(time);
    emit changed();
}

void Timeline::returnToStart() {
    leaveLive();
    pause();
    rebuildWorld();
    m_start = m_session.project().start;
    m_zone = m_session.project().site.zone;
    m_time = m_zone.toInstant(start());
    m_drift = driftAt(conditions().cloudWind, m_time);
    emit changed();
}

void Timeline::advance(Seconds step) {
    m_time += step;
    // Summed step by step, so that a change of wind turns the clouds without moving them.
    m_drift += driftOver(conditions().cloudWind, step);
    emit advanced(step);
    emit changed();
}

void Timeline::play(double rate) {
    leaveLive();
    m_rate = rate;
    m_sinceTick.start();
    m_ticker.start();
    emit playingChanged(true);
}

void Timeline::pause() {
    m_ticker.stop();
    emit playingChanged(false);
}

void Timeline::setCamera(const Camera& camera) {
    m_camera = camera;
    emit changed();
}

void Timeline::setViewOptions(ViewOptions view) {
    m_view = view;
    emit changed();
}

void Timeline::setReading(Reading reading) {
    m_reading = reading;
    emit changed();
}

void Timeline::setPlace(const std::string& place) {
    if (std::exchange(m_place, place) != place) followDocument();
}

void Timeline::assume(const QString& assumption) {
    m_assumption = assumption;
    followDocument();
}

void Timeline::setRehearsal(std::optional<scenery::Rehearsal> rehearsal) {
    if (rehearsal == m_rehearsal) return;
    m_rehearsal = std::move(rehearsal);
    emit changed();
}

void Timeline::setLive(std::optional<LiveSky> live) {
    if (live && !m_live) pause();
    m_live = std::move(live);
    if (m_live) m_time = m_zone.toInstant(dateOf(localTime()) + m_live->timeOfDay);
    emit changed();
}

void Timeline::leaveLive() {
    if (std::exchange(m_live, std::nullopt)) emit leftLive();
}

Conditions Timeline::conditions() const {
    if (m_live) return m_live->conditions;
    const Project& project = m_session.project();
    if (!m_session.document().hasSky()) return ambient::lookOf(m_world.weatherAt(worldTime()));
    return m_rehearsal ? scenery::rehearse(*m_rehearsal, project, m_reading).run.present()
                       : project.sky(m_reading).conditions;
}

LocalTime Timeline::start() const {
    return m_start.at(m_zone.toLocal(m_clock()));
}

Instant Timeline::worldTime() const {
    return m_world.instantOf(localTime(), dateOf(localTime()));
}

void Timeline::rebuildWorld() {
    Project project{.objects = m_session.project().objects, .site = m_session.project().site};
    // An edit may have given the value a fixed one since.
    if (!m_assumption.isEmpty() && !ambient::assume(project.objects, m_assumption)) m_assumption.clear();
    m_world = World::of(project, {.place = m_place}).value_or(m_world);
}

void Timeline::followDocument() {
    rebuildWorld();
    const Project& project = m_session.project();
    const LocalTime shown = localTime();
    const bool startMoved = std::exchange(m_start, project.start) != project.start;
    const bool zoneMoved = std::exchange(m_zone, project.site.zone) != project.site.zone;
    if (startMoved || zoneMoved) m_time = m_zone.toInstant(startMoved ? start() : shown);
    emit changed();
}

} // namespace welkin
