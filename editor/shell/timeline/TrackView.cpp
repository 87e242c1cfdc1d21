#include "editor/shell/timeline/TrackView.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/shell/timeline/KeyLane.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/maszyna/keys/KeyEdit.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace welkin {
namespace {

constexpr int mostWeatherLanes = 4;
constexpr int keyStepsAcross = 300;

bool isWeatherLane(const Lane& lane) {
    return lane.type == Lane::Type::Weather;
}

} // namespace

TrackView::TrackView(Session& session, Playback& playback)
    : DragWidget(tr("Timeline")), m_session(session), m_playback(playback),
      m_scroll(new QScrollBar(Qt::Vertical, this)), m_keys(new KeyLane(session, playback, m_window)) {
    m_keys->setParent(this);
    m_keys->setFont(smallFont());
    addActions(m_keys->keyActions().forMenu());
    setAccessibleDescription(
        tr("Drag to see another time, and with Shift to mark a loop. The wheel zooms, and with Shift it pans.\n"
           "Left, Right, Page Up and Page Down step, + and - zoom, 0 shows the day, F all keys, and Space plays.\n"
           "Up and Down pick whose weather is shown. I and O mark the ends of a loop.\n"
           "R, S, M, K and C jump to sunrise, sunset, midnight, a key and a change; with Shift, back."));
    setToolTip(plainTip(accessibleDescription()));
    m_scroll->setAccessibleName(tr("Weather lanes"));
    m_scroll->setPageStep(mostWeatherLanes);
    connect(m_scroll, &QScrollBar::valueChanged, this, &TrackView::placeLanes);
    connect(&playback, &Playback::worldTimelineChanged, this, &TrackView::followWorldTimeline);
    connect(&playback, &Playback::changed, this, &TrackView::followTime);
    connect(&session, &Session::replaced, this, &TrackView::showStory);
    theme::follow(this, [this] { m_painted = {}; });
    followWorldTimeline();
    showStory();
    followTime();
}

void TrackView::setTimeWindow(const TimeWindow& window) {
    m_window = {std::clamp(window.begin, Instant(-farthestTime), Instant(farthestTime)), window.span};
    m_painted = {};
    update();
    emit timeWindowChanged();
}

TimeWindow TrackView::storyWindow() const {
    const WorldTimeline& world = m_playback.worldTimeline();
    if (!scenery::takesKeys(m_session.document()))
        return TimeWindow::dayAround(world.daylight(), m_playback.worldTime());
    return TimeWindow::overStory(world.start(), scenery::storyLength(m_session.contents()));
}

void TrackView::showStory() {
    setTimeWindow(storyWindow());
}

void TrackView::showDay() {
    setTimeWindow(TimeWindow::dayAround(m_playback.worldTimeline().daylight(), m_playback.worldTime()));
}

void TrackView::zoom(double factor) {
    const Instant playhead = m_playback.worldTime();
    setTimeWindow(m_window.turnedTo(m_playback.worldTimeline().daylight(), playhead).zoomed(factor, playhead));
}

void TrackView::setFolded(bool folded) {
    m_folded = folded;
    placeLanes();
}

QFont TrackView::smallFont() const {
    QFont lettering = font();
    lettering.setPointSizeF(lettering.pointSizeF() * 0.86);
    return lettering;
}

QRect TrackView::trackArea() const {
    return rect().adjusted(QFontMetrics(smallFont()).averageCharWidth() * 13 + 10, 0, -10, 0);
}

QRect TrackView::areaOfLane(const QString& name) const {
    for (const auto& [lane, area] : m_inSight)
        if (lane.name() == name) return area;
    return {};
}

double TrackView::xOf(Instant time) const {
    return trackArea().left() + trackArea().width() * std::clamp(m_window.shareOf(time), -1., 2.);
}

Instant TrackView::timeAt(double x) const {
    const QRect area = trackArea();
    const auto snappedAt = [&](double share) {
        return m_window.snapped(m_playback.worldTimeline().daylight(), m_window.timeAt(share), 2 * area.width());
    };
    // Beyond the ends the window would turn its page under the pointer.
    const double pixel = 1. / std::max(area.width(), 2);
    const double share = std::clamp((x - area.left()) * pixel, 0., 1 - pixel);
    const double found = m_window.shareOf(snappedAt(share));
    return found >= 0 && found < 1 ? snappedAt(share) : m_window.timeAt(share);
}

const Lane* TrackView::laneAt(QPointF point) const {
    for (const auto& [lane, area] : m_inSight)
        if (point.y() >= area.top() && point.y() <= area.bottom() + 1) return &lane;
    return nullptr;
}

std::optional<Instant> TrackView::readTime() const {
    if (const std::optional<KeyLane::Pointed> key = m_keys->pointed()) return key->time;
    if (m_readsPlayhead && (hasFocus() || m_keys->hasFocus())) return m_playback.worldTime();
    return m_pointer && m_pointer->x() >= trackArea().left() ? std::optional(timeAt(m_pointer->x())) : std::nullopt;
}

QStringList TrackView::readouts() const {
    QStringList texts;
    if (const std::optional<Instant> time = readTime())
        for (const PlacedLane& each : m_inSight) {
            const bool isCovered = m_playback.live() && each.lane.isOfWeather();
            texts << (isCovered ? QString() : each.lane.readout(m_playback.worldTimeline(), *time));
        }
    if (const std::optional<KeyLane::Pointed> key = m_keys->pointed()) {
        // In place of the hour and the light, which lie above the keys.
        texts[0] = key->times;
        texts[1].clear();
    }
    return texts;
}

void TrackView::followWorldTimeline() {
    m_lanes = Lane::allOf(m_playback.worldTimeline(), scenery::takesKeys(m_session.document()));
    // Several at once are a story that was imported or pasted.
    const std::size_t keyCount = scenery::keysOf(m_session.contents()).size();
    const bool storyHasCome = keyCount > m_keyCount + 1;
    m_keyCount = keyCount;
    if (storyHasCome) showStory();
    if (const Milliseconds day = m_playback.worldTimeline().daylight().dayLength();
        std::exchange(m_dayLength, day) != day)
        showDay();
    placeLanes();
}

void TrackView::followTime() {
    // Only when the time moves, so that a window that was panned away stays there through an edit.
    const Instant time = m_playback.worldTime();
    const bool hasKeys = scenery::takesKeys(m_session.document());
    // A key that is picked needs its neighbours, which a turned page would hide.
    const bool slides = hasKeys && !m_playback.isPlaying() && m_window.span != m_dayLength;
    const TimeWindow turned =
        slides ? m_window.slidTo(time) : m_window.turnedTo(m_playback.worldTimeline().daylight(), time);
    if (time != m_followed && turned != m_window) setTimeWindow(turned);
    m_followed = time;
    m_keys->setVisible(hasKeys && !m_playback.live());
    // A screen reader would speak of nothing else while the time runs.
    if (!m_playback.isPlaying() && !m_playback.isFollowingNow() && !m_playback.live())
        setAccessibleValue(*this, whenText(m_playback.worldTimeline().daylight(), m_followed));
    update();
}

void TrackView::placeLanes() {
    const auto weathers = static_cast<int>(std::ranges::count_if(m_lanes, isWeatherLane));
    m_scroll->setMaximum(std::max(weathers - mostWeatherLanes, 0));
    m_inSight.clear();
    const int line = QFontMetrics(smallFont()).height();
    int top = 0;
    QRect scrolled;
    for (int weather = -m_scroll->value(); const Lane& lane : m_lanes) {
        if (m_folded && !lane.staysWhenFolded()) break;
        if (isWeatherLane(lane) && (weather++ < 0 || weather > mostWeatherLanes)) continue;
        const QRect area(trackArea().left(), top, trackArea().width(), qRound(line * lane.height()));
        m_inSight.push_back({lane, area});
        top = area.bottom() + 2;
        if (lane.type == Lane::Type::Keys) m_keys->setGeometry(area);
        if (isWeatherLane(lane)) scrolled |= area;
    }
    m_scroll->setGeometry(width() - 10, scrolled.top(), 10, scrolled.height());
    m_scroll->setVisible(m_scroll->maximum() > 0 && !m_folded);
    setFixedHeight(top + 5);
    setTimeWindow(m_window);
}

void TrackView::pan(double pixels) {
    setTimeWindow({m_window.timeAt(-pixels / std::max(trackArea().width(), 1)), m_window.span});
}

void TrackView::stepBy(int steps) {
    m_playback.pause();
    m_playback.seekTo(m_playback.worldTime() +
                      m_window.step(m_playback.worldTimeline().daylight(), keyStepsAcross) * steps);
}

void TrackView::pickNeighbour(int offset) {
    std::vector<WeatherSourceId> all;
    for (const Lane& lane : m_lanes)
        if (isWeatherLane(lane)) all.push_back(lane.weatherSource);
    const auto shown = std::ranges::find(all, m_playback.weatherSource());
    const int index = std::min<int>((shown == all.end() ? -1 : shown - all.begin()) + offset, std::ssize(all) - 1);
    if (index < 0)
        m_playback.showOwnSky();
    else
        m_playback.setWeatherSource(all[index]);
    m_scroll->setValue(std::clamp(m_scroll->value(), index - mostWeatherLanes + 1, index));
}

void TrackView::markLoop(bool itsEnd) {
    TimeRange loop = m_playback.loop().value_or(m_window.timeRange());
    (itsEnd ? loop.end : loop.begin) = wholeInstant(m_playback.worldTime());
    m_playback.setLoop(loop);
}

bool TrackView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return DragWidget::event(event);
    // Over the lanes themselves a tip would hide the readouts.
    const auto* help = static_cast<QHelpEvent*>(event);
    const Lane* lane = laneAt(help->pos());
    if (!lane || help->x() >= trackArea().left()) return true;
    QString tip = accessibleDescription();
    if (lane->type == Lane::Type::Keys) tip = m_keys->accessibleDescription();
    if (isWeatherLane(*lane)) tip = tr("Click to see this weather: %1").arg(lane->name());
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    placeLanes();
}

void TrackView::rewind() {
    // The panels would else go on editing a key that the picture has left.
    if (m_session.selectedKey()) m_session.selectKey(std::nullopt);
    m_playback.returnToStart();
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) return DragWidget::keyPressEvent(event);
    m_readsPlayhead = true;
    const Direction direction = event->modifiers() & Qt::ShiftModifier ? Direction::Back : Direction::Forward;
    switch (event->key()) {
    case Qt::Key_Left: return stepBy(-1);
    case Qt::Key_Right: return stepBy(1);
    case Qt::Key_PageDown: return stepBy(-12);
    case Qt::Key_PageUp: return stepBy(12);
    case Qt::Key_Up: return pickNeighbour(-1);
    case Qt::Key_Down: return pickNeighbour(1);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(0.5);
    case Qt::Key_Minus: return zoom(2);
    case Qt::Key_0: return showDay();
    case Qt::Key_F: return showStory();
    case Qt::Key_Home: return rewind();
    case Qt::Key_Space: return emit playToggled();
    case Qt::Key_I: return markLoop(false);
    case Qt::Key_O: return markLoop(true);
    case Qt::Key_R: return emit jumpAsked(Landmark::Sunrise, direction);
    case Qt::Key_S: return emit jumpAsked(Landmark::Sunset, direction);
    case Qt::Key_M: return emit jumpAsked(Landmark::Midnight, direction);
    case Qt::Key_K: return emit jumpAsked(Landmark::Key, direction);
    case Qt::Key_C: return emit jumpAsked(Landmark::Change, direction);
    default: DragWidget::keyPressEvent(event);
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const double x = event->position().x();
    if (x < trackArea().left())
        QCoreApplication::sendEvent(m_scroll, event);
    else if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers() & Qt::ShiftModifier)
        pan(60 * (notches.x() + notches.y()));
    else
        setTimeWindow(m_window.zoomed(std::pow(0.75, notches.y()),
                                      m_window.timeAt((x - trackArea().left()) / std::max(trackArea().width(), 1))));
    event->accept();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_marksLoop = event->modifiers().testFlag(Qt::ShiftModifier);
    DragWidget::mousePressEvent(event);
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pointer && event->buttons() & (Qt::MiddleButton | Qt::RightButton))
        pan(event->position().x() - m_pointer->x());
    m_pointer = event->position();
    m_readsPlayhead = false;
    DragWidget::mouseMoveEvent(event);
}

void TrackView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

bool TrackView::grab(QPointF point) {
    const bool onName = point.x() < trackArea().left();
    m_loopAnchor = m_marksLoop ? std::optional(timeAt(point.x())) : std::nullopt;
    if (const Lane* lane = laneAt(point); lane && isWeatherLane(*lane) && !m_marksLoop) {
        const bool letsGo = onName && m_playback.weatherSource() == lane->weatherSource;
        if (letsGo)
            m_playback.showOwnSky();
        else
            m_playback.setWeatherSource(lane->weatherSource);
    }
    if (!onName && !m_marksLoop) m_playback.pause();
    return !onName;
}

void TrackView::dragTo(QPointF point) {
    const Instant time = timeAt(point.x());
    if (m_loopAnchor)
        m_playback.setLoop(
            TimeRange{wholeInstant(std::min(time, *m_loopAnchor)), wholeInstant(std::max(time, *m_loopAnchor))});
    else
        m_playback.seekTo(time);
}

void TrackView::hover(QPointF /*point*/) {
    update();
}

} // namespace welkin
