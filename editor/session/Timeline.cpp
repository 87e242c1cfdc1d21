#include "editor/session/Timeline.h"

#include "editor/session/Session.h"
#include "editor/session/Village.h"
#include "model/checks/codes/ViewCodes.h"
#include "model/sky/Drift.h"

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
    connect(&session, &Session::edited, this, [this] {
        if (recalled()) replaceStandIn({});
    });
    returnToStart();
}

ViewState Timeline::viewState(View view) const {
    ViewState state{.view = view,
                    .time = m_time,
                    .weather = showing(),
                    .heldPhase = live() ? std::nullopt : m_heldPhase,
                    .drift = CloudDrift::heldAt(m_drift),
                    .camera = m_camera,
                    .options = m_view};
    const auto* rehearsal = std::get_if<scenery::Rehearsal>(&m_standIn);
    if (rehearsal && m_course->project().hasSky) state.weather = *rehearsal;
    if (const auto* previewed = std::get_if<Conditions>(&m_standIn)) state.weather = *previewed;
    if (live()) state.weather = live()->conditions;
    return state;
}

Shot Timeline::shot(View view, const Variation& variation) const {
    if (recalled() && (view == View::Sky) == (recalled()->shot.sky() != nullptr)) return recalled()->shot;
    ViewState state = viewState(view);
    state.dressVillage = [this](ambient::PixelMoment& village) { m_session.village().dress(village); };
    state.time = variation.time.value_or(m_time);
    if (variation.showing) state.weather = *variation.showing;
    if (variation.course) return makeShot(*variation.course, state);
    if (!live() || view == View::Village || variation.showing || variation.time) return makeShot(*m_course, state);

    const Course& served = courseUnder(live()->sun);
    state.time = served.daylight().atHour(live()->timeOfDay, served.start());
    return makeShot(served, state);
}

Moment Timeline::moment(const Variation& variation) const {
    return *shot(View::Sky, variation).sky();
}

ambient::PixelMoment Timeline::pixelMoment(const Variation& variation) const {
    return *shot(View::Village, variation).village();
}

const Course& Timeline::courseUnder(const ServerSun& sun) const {
    const LocalTime noon = sun.date.value_or(dateOf(sun.site.zone.toLocal(m_clock()))) + wholeDay / 2;
    if (!m_liveCourse || m_liveCourse->project().site != sun.site || m_liveCourse->localStart() != noon)
        m_liveCourse = Course::at(sun.site, noon);
    return *m_liveCourse;
}

Result<Course> Timeline::courseOf(Project project, Reading reading) const {
    Course::Choice choice = m_choice;
    choice.reading = reading;
    // A grade that the user has picked to edit is shown in every place.
    const ambient::Object* grade = m_session.chosen(ambient::Object::Type::Grade);
    const bool isPicked = grade && std::ranges::count(m_session.current().choices, grade->name) > 0;
    if (isPicked && std::ranges::count(project.objects, grade->name, &ambient::Object::name) > 0)
        choice.object = grade->name;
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
    return m_session.document().focusedPreset() ? Showing() : m_course->usualWeather();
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
    m_drift = m_course->driftAt(m_time, showing());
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
    if (!isPlaying()) setDrive(Drive::Still);
    if (!isTrying()) replaceStandIn({});
}

void Timeline::replaceStandIn(StandIn standIn) {
    const bool wasTrying = isTrying();
    const bool wasLive = holds<LiveSky>();
    const bool isSameKind = standIn.index() == m_standIn.index();
    m_standIn = std::move(standIn);
    if (wasTrying && !isSameKind) emit trialEnded();
    if (wasLive && !isSameKind) emit leftLive();
}

Moment* Timeline::recalledSky() {
    auto* recalled = std::get_if<Recalled>(&m_standIn);
    return recalled ? recalled->shot.sky() : nullptr;
}

void Timeline::setCamera(const Camera& camera) {
    if (Moment* sky = recalledSky())
        sky->camera = camera;
    else
        m_camera = camera;
    emit changed();
}

void Timeline::setViewOptions(ViewOptions view) {
    m_view = view;
    if (Moment* sky = recalledSky()) sky->view = view;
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
    replaceStandIn({});
    emit changed();
}

void Timeline::showOwnSky() {
    setShowing(m_course->project().hasSky ? std::optional(Showing()) : std::nullopt);
}

template <typename Trial>
void Timeline::setTrial(std::optional<Trial> trial) {
    const Trial* shown = std::get_if<Trial>(&m_standIn);
    const bool isSame = trial ? shown && *shown == *trial : !shown;
    if (isSame || live() || recalled()) return;
    if (trial)
        replaceStandIn(std::move(*trial));
    else
        m_standIn = {};
    emit changed();
}

void Timeline::setRehearsal(std::optional<scenery::Rehearsal> rehearsal) {
    setTrial(std::move(rehearsal));
}

void Timeline::setPreviewed(std::optional<Conditions> conditions) {
    setTrial(std::move(conditions));
}

void Timeline::setLive(std::optional<LiveSky> sky) {
    if (sky.has_value() != holds<LiveSky>()) setDrive(sky ? Drive::Live : Drive::Still);
    if (!sky) {
        if (live()) m_standIn = {};
        emit changed();
        return;
    }
    m_time = m_course->daylight().atHour(sky->timeOfDay, m_time);
    replaceStandIn(std::move(*sky));
    tick();
}

void Timeline::recall(std::optional<Recalled> recalled) {
    takeOver();
    pause();
    if (recalled) {
        const Instant time = recalled->time ? *recalled->time : timeOf(recalled->shot);
        m_time = std::clamp(time, Instant(-farthestTime), Instant(farthestTime));
        replaceStandIn(std::move(*recalled));
    }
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
    if (startMoved && !live())
        m_time = m_course->start();
    else if (!isFollowingNow() && std::chrono::abs(localTime() - shown) > 1ms)
        m_time = m_course->daylight().clock() ? m_course->daylight().atHour(timeOfDay(shown), m_time)
                                              : m_course->world().instantOf(shown, dateOf(shown));
    // Whoever edits the sky wants to see it.
    if (skyEdited && showing().kind != Showing::Kind::Cells && next.hasSky) m_showing = Showing();
    if (m_showing && !m_course->offers(*m_showing)) m_showing.reset();
    emit courseChanged();
    emit changed();
}

} // namespace welkin
