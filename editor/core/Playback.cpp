#include "editor/core/Playback.h"

#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/viewing/moment/ShownGround.h"
#include "model/weather/WindDrift.h"

#include <QThreadPool>

namespace welkin {

using namespace std::chrono_literals;

Playback::Playback(const Session& session, Clock clock) : m_session(session), m_clock(std::move(clock)) {
    connect(&m_ticker, &QTimer::timeout, this, &Playback::tick);
    connect(&session, &Session::leaving, this, [this] {
        m_leftOff[m_session.current().id] = {m_choice, m_weatherSource, m_time,         m_drift,
                                             m_loop,   m_setOff,        m_groundChoice, m_ownCamera};
    });
    connect(&session, &Session::closed, this, [this](DocumentId id) { m_leftOff.erase(id); });
    connect(&session, &Session::replacing, this, &Playback::turnToDocument);
    connect(&session, &Session::changing, this, [this] {
        // After a change of document the timeline is already that one's.
        if (m_builtFor == m_session.generation())
            emit changed();
        else
            followDocument();
    });
    connect(&session, &Session::keyPicked, this, [this] { m_interest = Interest::InKey; });
    connect(&session, &Session::skyEdited, this, [this] { m_interest = Interest::InWeather; });
    connect(&session.village(), &VillageSettings::changed, this, &Playback::changed);
    connect(&session, &Session::edited, this, [this] {
        if (recalled()) replaceStandIn({});
    });
    connect(this, &Playback::changed, this, [this] {
        if (shownPlace() == m_announcedPlace) return;
        m_announcedPlace = shownPlace();
        emit placeChanged();
    });
    returnToStart();
}

ViewState Playback::viewState(View view) const {
    ViewState state{.view = view,
                    .time = m_time,
                    .weather = weatherSource(),
                    .heldPhase = live() ? std::nullopt : m_heldPhase,
                    .drift = CloudDrift::heldAt(m_drift),
                    .camera = showsOwnGround() ? m_ownCamera.value_or(startingCamera(*m_ground)) : m_sampleCamera,
                    .options = m_view,
                    .dressVillage = m_session.village().dresser(),
                    .ground = live() ? nullptr : m_ground,
                    .groundChoice = showsOwnGround() ? GroundChoice::Own : GroundChoice::Sample};
    if (const auto* previewed = std::get_if<Conditions>(&m_standIn)) state.weather = *previewed;
    if (live()) state.weather = live()->conditions;
    return state;
}

Shot Playback::shot(View view, const Variation& variation) const {
    if (recalled() && (view == View::Sky) == (recalled()->shot.sky() != nullptr)) {
        Shot saved = recalled()->shot;
        saved.ground = shownGround();
        return saved;
    }
    ViewState state = viewState(view);
    state.time = variation.time.value_or(m_time);
    if (variation.weatherSource) state.weather = *variation.weatherSource;
    if (variation.worldTimeline) return makeShot(*variation.worldTimeline, state);
    if (!live() || view == View::Village || variation.weatherSource || variation.time)
        return makeShot(*m_worldTimeline, state);

    const WorldTimeline& served = worldTimelineUnder(live()->sun);
    state.time = served.daylight().atHour(live()->timeOfDay, served.start());
    return makeShot(served, state);
}

std::optional<Whereabouts> Playback::whereabouts(const Variation& variation) const {
    if (recalled()) return recalled()->shot.whereabouts;
    if (live()) return std::nullopt;
    return whereaboutsOf(
        variation.worldTimeline ? *variation.worldTimeline : *m_worldTimeline,
        {.time = variation.time.value_or(m_time), .weather = variation.weatherSource.value_or(weatherSource())});
}

void Playback::setSwitch(ambient::PixelSwitch which, bool on) const {
    const ambient::PixelSwitches usual = m_worldTimeline->world().villageAt(m_time, {}, shownPlace()).switches;
    m_session.village().setSwitch(which, on, usual.*which);
}

Moment Playback::moment(const Variation& variation) const {
    return *shot(View::Sky, variation).sky();
}

ambient::PixelMoment Playback::pixelMoment(const Variation& variation) const {
    return *shot(View::Village, variation).village();
}

const WorldTimeline& Playback::worldTimelineUnder(const ServerSun& sun) const {
    const LocalTime noon = sun.date.value_or(dateOf(sun.site.zone.toLocal(m_clock()))) + wholeDay / 2;
    if (!m_liveWorldTimeline || m_liveWorldTimeline->contents().site != sun.site ||
        m_liveWorldTimeline->localStart() != noon)
        m_liveWorldTimeline = WorldTimeline::at(sun.site, noon);
    return *m_liveWorldTimeline;
}

Result<WorldTimeline> Playback::worldTimelineOf(DocumentContents contents, ReadingMode reading) const {
    WorldTimeline::Choice choice = m_choice;
    choice.reading = reading;
    // A grade that the user has picked to edit is shown in every place.
    const ambient::Object* grade = m_session.chosen(ambient::Object::Type::Grade);
    const bool isPicked = grade && std::ranges::count(m_session.current().choices, grade->name) > 0;
    if (isPicked && std::ranges::count(ambient::objectsOf(contents), grade->name, &ambient::Object::name) > 0)
        choice.object = grade->name;
    const LocalTime start = startOf(contents);
    Result<WorldTimeline> worldTimeline = WorldTimeline::of(contents, choice, start);
    if (worldTimeline || choice.place.empty()) return worldTimeline;
    // The place may have gone from the table.
    choice.place.clear();
    return WorldTimeline::of(std::move(contents), choice, start);
}

Instant Playback::timeOf(const Shot& shot) const {
    if (shot.whereabouts && m_worldTimeline->world().followsRealTime()) return shot.whereabouts->realTime;
    const Daylight& daylight = m_worldTimeline->daylight();
    const auto isAtHour = [&](Instant time, Seconds hour) {
        return std::chrono::abs(daylight.hourAt(time) - hour) < 1s;
    };
    if (const ambient::PixelMoment* village = shot.village()) {
        const Seconds hour = wholeDay * village->day.phase;
        // The time of a village is its world's, unless it only moved the effects in a preview.
        if (isAtHour(village->time, hour)) return village->time;
        return isAtHour(m_time, hour) ? m_time : daylight.atHour(hour, m_time);
    }
    if (!daylight.clock()) return shot.sky()->time;
    // A date holds many game days, and the one that is shown is the likeliest.
    const LocalTime local = daylight.zone().toLocal(shot.sky()->time);
    if (dateOf(local) == dateOf(localTime())) return daylight.atHour(timeOfDay(local), m_time);
    return m_worldTimeline->world().instantOf(local, dateOf(local));
}

LocalTime Playback::startOf(const DocumentContents& contents) const {
    // Without an hour of its own, a world starts when it was opened rather than anew at each edit.
    const bool isSame = m_worldTimeline && m_worldTimeline->contents().start == contents.start;
    return isSame ? m_worldTimeline->localStart() : contents.start.at(contents.site.zone.toLocal(m_clock()));
}

bool Playback::isAtStart() const {
    return std::chrono::abs(localTime() - m_worldTimeline->localStart()) < 1s;
}

WeatherSourceId Playback::weatherSource() const {
    if (m_weatherSource && *m_weatherSource != WeatherSourceId()) return *m_weatherSource;
    if (!m_weatherSource && m_session.current().focusedPreset) return {};
    // A scenery's own weather is its story.
    const WeatherSourceId usual = m_worldTimeline->usualWeather();
    return !m_weatherSource || usual.kind == WeatherSourceId::Kind::Cells ? usual : WeatherSourceId();
}

void Playback::seekTo(Instant time) {
    takeOver();
    m_time = std::clamp(time, Instant(-farthestTime), Instant(farthestTime));
    emit changed();
}

void Playback::scrubTo(LocalTime time) {
    if (dateOf(time) == dateOf(localTime())) return scrubToHour(timeOfDay(time));
    seekTo(m_worldTimeline->world().instantOf(time, dateOf(time)));
}

void Playback::returnToStart() {
    takeOver();
    pause();
    rebuildWorldTimeline();
    m_time = m_worldTimeline->start();
    m_drift = m_worldTimeline->driftAt(m_time, weatherSource());
    emit worldTimelineChanged();
    emit changed();
}

void Playback::advance(Seconds step) {
    const bool wasInLoop = m_loop && m_loop->holds(m_time);
    m_time += step;
    if (m_stopAt && m_time >= *m_stopAt) {
        m_time = *m_stopAt;
        pause();
    } else if (!m_stopAt && wasInLoop && m_time >= m_loop->end) {
        m_time = m_loop->begin + Milliseconds(std::fmod((m_time - m_loop->end).count(), m_loop->length().count()));
    }
    // Summed step by step, so that a change of wind turns the clouds without moving them.
    m_drift += driftOver(moment().conditions.cloudWind, step);
    emit advanced(step);
    emit changed();
}

void Playback::play(double rate) {
    takeOver();
    m_rate = rate;
    setDrive(Drive::Playing);
}

void Playback::pause() {
    if (isPlaying()) setDrive(Drive::Still);
}

void Playback::setLoop(std::optional<TimeRange> loop) {
    m_loop = loop && loop->begin < loop->end ? loop : std::nullopt;
    emit changed();
}

void Playback::followNow(std::optional<Milliseconds> offset) {
    if (!offset && !isFollowingNow()) return;
    takeOver();
    if (!offset) return emit changed();
    m_wallOffset = *offset;
    setDrive(Drive::WallClock);
    tick();
}

void Playback::hold(std::optional<double> phase) {
    m_heldPhase = phase;
    emit changed();
}

void Playback::setDrive(Drive drive) {
    const bool wasPlaying = isPlaying();
    m_drive = drive;
    m_stopAt.reset();
    m_sinceTick.start();
    // At the pace of life, a sky hardly moves.
    if (drive == Drive::Still || drive == Drive::Live)
        m_ticker.stop();
    else
        m_ticker.start(drive == Drive::Playing ? 33ms : 250ms);
    if (wasPlaying != isPlaying()) emit playingChanged(isPlaying());
}

void Playback::tick() {
    const Milliseconds passed(m_sinceTick.restart());
    if (isPlaying()) return advance(passed * m_rate);
    if (isFollowingNow()) m_time = m_clock() + m_wallOffset;
    m_drift += driftOver(moment().conditions.cloudWind, passed);
    emit changed();
}

void Playback::takeOver() {
    m_stopAt.reset();
    if (!isPlaying()) setDrive(Drive::Still);
    if (!isTrying()) replaceStandIn({});
}

void Playback::replaceStandIn(StandIn standIn) {
    const bool wasTrying = isTrying();
    const bool wasLive = holds<LiveSky>();
    const bool isSameKind = standIn.index() == m_standIn.index();
    m_standIn = std::move(standIn);
    if (wasTrying && !isSameKind) emit trialEnded();
    if (wasLive && !isSameKind) emit leftLive();
}

Moment* Playback::recalledSky() {
    auto* recalled = std::get_if<Recalled>(&m_standIn);
    return recalled ? recalled->shot.sky() : nullptr;
}

void Playback::setGround(std::shared_ptr<const ground::Ground> ground) {
    // After an edit of the geometry the last ground stays, until the next has something to show.
    const bool keepsLast = ground && isAwaited(*ground) && m_ground && isDrawable(*m_ground);
    if (!keepsLast) m_ground = std::move(ground);
    emit changed();
}

bool Playback::showsOwnGround() const {
    return m_groundChoice == GroundChoice::Own && m_ground && isDrawable(*m_ground) && !live();
}

std::shared_ptr<const ground::Ground> Playback::shownGround() const {
    if (!recalled()) return showsOwnGround() ? m_ground : nullptr;
    const Moment* sky = recalled()->shot.sky();
    return sky && isGroundOf(*sky, m_ground.get()) ? m_ground : nullptr;
}

void Playback::setGroundChoice(GroundChoice choice) {
    m_groundChoice = choice;
    // A saved Moment is of one ground only.
    if (const Moment* sky = recalledSky();
        sky && (choice == GroundChoice::Own ? !shownGround() : sky->ground.has_value()))
        replaceStandIn({});
    emit changed();
}

void Playback::setCamera(const Camera& camera) {
    if (Moment* sky = recalledSky()) {
        sky->camera = camera;
    } else if (showsOwnGround()) {
        m_ownCamera = camera;
    } else {
        m_sampleCamera = camera;
    }
    emit changed();
}

void Playback::setViewOptions(ViewOptions view) {
    m_view = view;
    if (Moment* sky = recalledSky()) sky->view = view;
    emit changed();
}

void Playback::setReading(ReadingMode reading) {
    if (std::exchange(m_choice.reading, reading) != reading) followDocument();
}

void Playback::setPlace(const std::string& place) {
    if (std::exchange(m_choice.place, place) == place && (place.empty() || place == shownPlace())) return;
    if (m_weatherSource && m_weatherSource->kind == WeatherSourceId::Kind::Place) m_weatherSource->name = place;
    followDocument();
}

void Playback::setSeed(std::uint64_t seed) {
    if (std::exchange(m_choice.seed, seed) != seed) followDocument();
}

void Playback::setWeatherSource(std::optional<WeatherSourceId> weatherSource) {
    takeOver();
    m_weatherSource = std::move(weatherSource);
    replaceStandIn({});
    emit changed();
}

void Playback::showOwnSky() {
    setWeatherSource(m_worldTimeline->contents().hasSky ? std::optional(WeatherSourceId()) : std::nullopt);
}

void Playback::setPreviewed(std::optional<Conditions> conditions) {
    const auto* shown = std::get_if<Conditions>(&m_standIn);
    const bool isSame = conditions ? shown && *shown == *conditions : !shown;
    if (isSame || live() || recalled()) return;
    if (conditions)
        replaceStandIn(std::move(*conditions));
    else
        m_standIn = {};
    emit changed();
}

void Playback::setLive(std::optional<LiveSky> sky) {
    if (sky.has_value() != holds<LiveSky>()) setDrive(sky ? Drive::Live : Drive::Still);
    if (!sky) {
        if (live()) m_standIn = {};
        emit changed();
        return;
    }
    m_time = m_worldTimeline->daylight().atHour(sky->timeOfDay, m_time);
    replaceStandIn(std::move(*sky));
    tick();
}

void Playback::recall(std::optional<Recalled> recalled) {
    takeOver();
    pause();
    if (recalled) {
        const std::string place = recalled->shot.whereabouts.value_or(Whereabouts()).place;
        if (!place.empty() && m_worldTimeline->offers({WeatherSourceId::Kind::Place, place})) setPlace(place);
        const Instant time = recalled->time ? *recalled->time : timeOf(recalled->shot);
        m_time = std::clamp(time, Instant(-farthestTime), Instant(farthestTime));
        replaceStandIn(std::move(*recalled));
    }
    emit changed();
}

void Playback::rebuildWorldTimeline() {
    DocumentContents contents = m_session.contents();
    if (m_setOff) contents = scenery::withKeySetOff(std::move(contents), m_setOff->id, m_setOff->time);
    Result<WorldTimeline> worldTimeline = refuse(ViewCode::NoSuchObject);
    // While the clock or the table is unsound the last good ones stay, and the sky follows the text all the same.
    const std::vector<ambient::Object> none;
    for (const auto* objects :
         {&m_session.objects(), m_worldTimeline ? &ambient::objectsOf(m_worldTimeline->contents()) : &none, &none}) {
        if (objects != &ambient::objectsOf(contents)) contents.setPart(*objects);
        if (worldTimeline = worldTimelineOf(contents, reading()); worldTimeline) break;
    }
    std::shared_ptr<WorldTimeline> former =
        std::exchange(m_worldTimeline, std::make_unique<WorldTimeline>(std::move(*worldTimeline)));
    // It may be the last to hold a large table, which takes a while to free.
    QThreadPool::globalInstance()->start([former = std::move(former)] {});
    m_builtFor = m_session.generation();
}

void Playback::turnToDocument() {
    takeOver();
    pause();
    m_worldTimeline.reset();
    m_heldPhase.reset();
    const auto known = m_leftOff.extract(m_session.current().id);
    LeftOff next = known ? known.mapped() : LeftOff();
    next.choice.reading = m_choice.reading;
    std::tie(m_choice, m_weatherSource, m_loop) = std::tie(next.choice, next.weatherSource, next.loop);
    std::tie(m_setOff, m_groundChoice, m_ownCamera) = std::tie(next.setOff, next.groundChoice, next.ownCamera);
    m_ground.reset();
    m_view.targets.reset();
    if (!known) return returnToStart();
    std::tie(m_time, m_drift) = std::tie(next.time, next.drift);
    rebuildWorldTimeline();
    emit worldTimelineChanged();
}

void Playback::followDocument() {
    const LocalTime shown = localTime();
    const DocumentContents& next = m_session.contents();
    const bool startMoved = m_worldTimeline->contents().start != next.start;
    const Conditions& former = m_worldTimeline->contents().meant.conditions;
    const bool skyEdited = former != next.meant.conditions;
    const bool skyReplaced =
        former.cloudWind != next.meant.conditions.cloudWind && former.clouds != next.meant.conditions.clouds;
    followSelectedKey();
    rebuildWorldTimeline();
    // Another zone, period or offset leaves the hour as it is, since that is what is being looked at.
    if (startMoved && !live())
        m_time = m_worldTimeline->start();
    else if (!isFollowingNow() && std::chrono::abs(localTime() - shown) > 1ms)
        m_time = m_worldTimeline->daylight().clock() ? m_worldTimeline->daylight().atHour(timeOfDay(shown), m_time)
                                                     : m_worldTimeline->world().instantOf(shown, dateOf(shown));
    // Whoever edits the sky wants to see it.
    if (skyEdited && weatherSource().kind != WeatherSourceId::Kind::Cells && next.hasSky)
        m_weatherSource = WeatherSourceId();
    if (m_weatherSource && !m_worldTimeline->offers(*m_weatherSource)) m_weatherSource.reset();
    goToEditedWeather(std::exchange(m_interest, Interest::None));
    // With nothing left to keep in place, clouds and banks of fog go where the file has them.
    if ((startMoved || skyReplaced) && !live()) m_drift = m_worldTimeline->driftAt(m_time, weatherSource());
    emit worldTimelineChanged();
    emit changed();
}

} // namespace welkin
