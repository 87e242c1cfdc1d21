#include "editor/session/Timeline.h"

#include "editor/session/Session.h"
#include "editor/session/Village.h"
#include "model/ambient/KindLook.h"
#include "model/checks/codes/ViewCodes.h"
#include "model/document/MomentOf.h"

namespace welkin {

using namespace std::chrono_literals;

Timeline::Timeline(const Session& session, Clock clock) : m_session(session), m_clock(std::move(clock)) {
    connect(&m_ticker, &QTimer::timeout, this, &Timeline::tick);
    connect(&session, &Session::leaving, this, [this] {
        m_leftOff[m_session.current().id] = {m_choice, m_showing, m_time, m_drift, m_loop};
    });
    connect(&session, &Session::closed, this, [this](DocumentId id) { m_leftOff.erase(id); });
    connect(&session, &Session::replaced, this, &Timeline::turnToDocument);
    connect(&session, &Session::changed, this, &Timeline::followDocument);
    connect(&session.village(), &Village::changed, this, &Timeline::changed);
    connect(&session, &Session::edited, this, [this] { m_recalled.reset(); });
    returnToStart();
}

Moment Timeline::moment(const Variation& variation) const {
    if (m_recalled && m_recalled->shot.sky()) return *m_recalled->shot.sky();
    const Course& course = variation.course ? *variation.course : *m_course;
    const Instant time = variation.time.value_or(m_time);
    std::optional<Conditions> conditions = imposed(variation);
    if (!conditions) conditions = course.track(variation.showing.value_or(showing())).conditionsAt(time);
    Moment moment = momentOf(course.project(), *conditions, course.world().sunTimeOf(litAt(course, time)));
    moment.cloudDrift = m_drift;
    moment.camera = m_camera;
    moment.view = m_view;
    return moment;
}

ambient::PixelMoment Timeline::pixelMoment(const Variation& variation) const {
    if (m_recalled && m_recalled->shot.village()) return *m_recalled->shot.village();
    const Course& course = variation.course ? *variation.course : *m_course;
    const Instant time = variation.time.value_or(m_time);
    const std::optional<Conditions> conditions = imposed(variation);
    const ambient::Weather weather = conditions
                                         ? ambient::weatherOf(*conditions, course.project().air())
                                         : course.track(variation.showing.value_or(showing())).villageWeatherAt(time);
    ambient::PixelMoment moment = course.world().villageAt(litAt(course, time), weather);
    m_session.village().dress(moment);
    return moment;
}

std::optional<Conditions> Timeline::imposed(const Variation& variation) const {
    if (variation.showing) return std::nullopt;
    if (m_live) return m_live->conditions;
    if (m_previewed) return m_previewed;
    if (!m_rehearsal || !m_session.document().hasSky()) return std::nullopt;
    const Course& course = variation.course ? *variation.course : *m_course;
    return scenery::rehearse(*m_rehearsal, course.project(), course.reading()).run.present();
}

Instant Timeline::litAt(const Course& course, Instant time) const {
    return m_heldPhase && !m_live ? course.daylight().atHour(wholeDay * *m_heldPhase, time) : time;
}

Result<Course> Timeline::courseOf(Project project, Reading reading) const {
    Course::Choice choice = m_choice;
    choice.reading = reading;
    const LocalTime start = startOf(project);
    Result<Course> course = Course::of(project, choice, start);
    if (course || choice.place.empty()) return course;
    // The place may have gone from the table.
    choice.place.clear();
    return Course::of(std::move(project), choice, start);
}

Instant Timeline::timeOf(const Shot& shot) const {
    const Daylight& daylight = m_course->daylight();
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
    return m_course->world().instantOf(local, dateOf(local));
}

LocalTime Timeline::startOf(const Project& project) const {
    // Without an hour of its own, a world starts when it was opened rather than anew at each edit.
    const bool isSame = m_course && m_course->project().start == project.start;
    return isSame ? m_course->localStart() : project.start.at(project.site.zone.toLocal(m_clock()));
}

bool Timeline::isAtStart() const {
    return std::chrono::abs(localTime() - m_course->localStart()) < 1s;
}

Showing Timeline::showing() const {
    if (m_showing) return *m_showing;
    return m_session.document().hasSky() ? Showing() : m_course->chosenPlace().value_or(Showing{Showing::Kind::Place});
}

void Timeline::seekTo(Instant time) {
    takeOver();
    m_time = std::clamp(time, Instant(-farthestTime), Instant(farthestTime));
    emit changed();
}

void Timeline::scrubTo(LocalTime time) {
    if (dateOf(time) == dateOf(localTime())) return scrubToHour(timeOfDay(time));
    seekTo(m_course->world().instantOf(time, dateOf(time)));
}

void Timeline::returnToStart() {
    takeOver();
    pause();
    rebuildCourse();
    m_time = m_course->start();
    m_drift = driftAt(moment().conditions.cloudWind, m_time);
    emit courseChanged();
    emit changed();
}

void Timeline::advance(Seconds step) {
    const bool wasInLoop = m_loop && m_loop->holds(m_time);
    m_time += step;
    if (wasInLoop && m_time >= m_loop->end)
        m_time = m_loop->begin + Milliseconds(std::fmod((m_time - m_loop->end).count(), m_loop->length().count()));
    // Summed step by step, so that a change of wind turns the clouds without moving them.
    m_drift += driftOver(moment().conditions.cloudWind, step);
    emit advanced(step);
    emit changed();
}

void Timeline::play(double rate) {
    takeOver();
    m_rate = rate;
    setDrive(Drive::Playing);
}

void Timeline::pause() {
    if (isPlaying()) setDrive(Drive::Still);
}

void Timeline::setLoop(std::optional<Stretch> loop) {
    m_loop = loop && loop->begin < loop->end ? loop : std::nullopt;
    emit changed();
}

void Timeline::followNow(std::optional<Milliseconds> offset) {
    if (!offset && !isFollowingNow()) return;
    takeOver();
    if (!offset) return emit changed();
    m_wallOffset = *offset;
    setDrive(Drive::WallClock);
    tick();
}

void Timeline::hold(std::optional<double> phase) {
    m_heldPhase = phase;
    emit changed();
}

void Timeline::setDrive(Drive drive) {
    const bool wasPlaying = isPlaying();
    m_drive = drive;
    m_sinceTick.start();
    // At the pace of life, a sky hardly moves.
    if (drive == Drive::Still || drive == Drive::Live)
        m_ticker.stop();
    else
        m_ticker.start(drive == Drive::Playing ? 33ms : 250ms);
    if (wasPlaying != isPlaying()) emit playingChanged(isPlaying());
}

void Timeline::tick() {
    const Milliseconds passed(m_sinceTick.restart());
    if (isPlaying()) return advance(passed * m_rate);
    if (isFollowingNow()) m_time = m_clock() + m_wallOffset;
    m_drift += driftOver(moment().conditions.cloudWind, passed);
    emit changed();
}

void Timeline::takeOver() {
    m_recalled.reset();
    if (!isPlaying()) setDrive(Drive::Still);
    if (std::exchange(m_live, std::nullopt)) emit leftLive();
}

void Timeline::setCamera(const Camera& camera) {
    (m_recalled && m_recalled->shot.sky() ? m_recalled->shot.sky()->camera : m_camera) = camera;
    emit changed();
}

void Timeline::setViewOptions(ViewOptions view) {
    m_view = view;
    if (m_recalled && m_recalled->shot.sky()) m_recalled->shot.sky()->view = view;
    emit changed();
}

void Timeline::setReading(Reading reading) {
    if (std::exchange(m_choice.reading, reading) != reading) followDocument();
}

void Timeline::setPlace(const std::string& place) {
    if (std::exchange(m_choice.place, place) == place) return;
    if (m_showing && m_showing->kind == Showing::Kind::Place) m_showing->name = place;
    followDocument();
}

void Timeline::setSeed(std::uint64_t seed) {
    if (std::exchange(m_choice.seed, seed) != seed) followDocument();
}

void Timeline::setShowing(std::optional<Showing> showing) {
    takeOver();
    m_showing = std::move(showing);
    emit changed();
}

void Timeline::setRehearsal(std::optional<scenery::Rehearsal> rehearsal) {
    if (rehearsal == m_rehearsal) return;
    m_rehearsal = std::move(rehearsal);
    emit changed();
}

void Timeline::setPreviewed(std::optional<Conditions> conditions) {
    if (conditions == m_previewed) return;
    m_previewed = std::move(conditions);
    emit changed();
}

void Timeline::setLive(std::optional<LiveSky> live) {
    if (live.has_value() != m_live.has_value()) setDrive(live ? Drive::Live : Drive::Still);
    m_live = std::move(live);
    if (!m_live) return emit changed();
    m_recalled.reset();
    m_time = m_course->daylight().atHour(m_live->timeOfDay, m_time);
    tick();
}

void Timeline::recall(std::optional<Recalled> recalled) {
    takeOver();
    pause();
    if (recalled) {
        const Instant time = recalled->time ? *recalled->time : timeOf(recalled->shot);
        m_time = std::clamp(time, Instant(-farthestTime), Instant(farthestTime));
    }
    m_recalled = std::move(recalled);
    emit changed();
}

void Timeline::rebuildCourse() {
    Project project = m_session.project();
    Result<Course> course = refuse(ViewCode::NoSuchObject);
    // While the clock or the table is unsound the last good ones stay, and the sky follows the text all the same.
    const std::vector<ambient::Object> none;
    for (const auto* objects : {&m_session.objects(), m_course ? &m_course->project().objects : &none, &none}) {
        project.objects = *objects;
        if (course = courseOf(project, reading()); course) break;
    }
    m_course = std::make_unique<Course>(std::move(*course));
}

void Timeline::turnToDocument() {
    takeOver();
    pause();
    m_course.reset();
    m_heldPhase.reset();
    const auto known = m_leftOff.extract(m_session.current().id);
    LeftOff next = known ? known.mapped() : LeftOff();
    next.choice.reading = m_choice.reading;
    std::tie(m_choice, m_showing, m_loop) = std::tie(next.choice, next.showing, next.loop);
    if (!known) return returnToStart();
    std::tie(m_time, m_drift) = std::tie(next.time, next.drift);
    rebuildCourse();
    emit courseChanged();
}

void Timeline::followDocument() {
    const LocalTime shown = localTime();
    const Project& next = m_session.project();
    const bool startMoved = m_course->project().start != next.start;
    const bool skyEdited = m_course->project().meant.conditions != next.meant.conditions;
    rebuildCourse();
    // Another zone, period or offset leaves the hour as it is, since that is what is being looked at.
    if (startMoved && !m_live)
        m_time = m_course->start();
    else if (!isFollowingNow() && std::chrono::abs(localTime() - shown) > 1ms)
        m_time = m_course->daylight().clock() ? m_course->daylight().atHour(timeOfDay(shown), m_time)
                                              : m_course->world().instantOf(shown, dateOf(shown));
    // Whoever edits the sky wants to see it.
    if (m_showing && (!m_course->offers(*m_showing) || (skyEdited && m_showing->kind != Showing::Kind::Cells)))
        m_showing.reset();
    emit courseChanged();
    emit changed();
}

} // namespace welkin
