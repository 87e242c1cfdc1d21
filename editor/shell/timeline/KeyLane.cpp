#include "editor/shell/timeline/KeyLane.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/widgets/Accessible.h"
#include "model/viewing/timeline/KeyWording.h"
#include "model/weather/Summary.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace welkin {
namespace {

/// In pixels: how far a hand may slip in a click, and the least that a step of a snapped drag is wide.
constexpr int slipOfClick = 4;
constexpr int coarseSnap = 8;
constexpr int fineSnap = 2;

} // namespace

KeyLane::KeyLane(Session& session, Playback& playback, const TimeWindow& window)
    : DragWidget(tr("Keys")), m_session(session), m_playback(playback), m_window(window), m_editor(session, playback),
      m_actions(new KeyActions(session, playback, this)) {
    setAccessibleDescription(
        tr("Double-click to add a key, and click one to edit its weather. Drag it to another hour, or drag the "
           "beginning of its change. Ctrl drags a copy, and Shift drags finely.\n"
           "Left and Right pick a key. With Ctrl they move it, and with Shift the beginning of its change.\n"
           "Insert adds a key, Ctrl+C and Ctrl+V copy and paste, Delete deletes, P plays the change, and Esc goes back "
           "to the start."));
    session.followDrags(this);
    connect(&playback, &Playback::worldTimelineChanged, this, &KeyLane::followSession);
    // Whatever the mouse does next must not reach the keys of another document.
    connect(&session, &Session::leaving, this, [this] { m_grip.reset(); });
    followSession();
}

KeyMarks KeyLane::marks() const {
    return {m_session, m_playback, m_window, size()};
}

QPoint KeyLane::pointAt(Seconds time) const {
    return {qRound(marks().xOf(time)), height() / 2};
}

std::optional<KeyLane::Pointed> KeyLane::pointed() const {
    const scenery::WeatherKey* key = nullptr;
    if (m_grip) {
        key = m_session.selectedKey();
    } else if (const auto hit = m_pointer ? marks().hitAt(*m_pointer) : std::nullopt) {
        key = hit->key;
    }
    if (!key || !key->time) return std::nullopt;
    const WorldTimeline& world = m_playback.worldTimeline();
    return Pointed{world.start() + *key->time, KeyWording::change(world.localStart(), *key->time, key->length)};
}

void KeyLane::followSession() {
    const scenery::WeatherKey* key = m_session.selectedKey();
    const QString outlook = summaryOf(m_session.sky().conditions, m_session.contents().air());
    QString when = tr("Start", "of a scenery");
    if (key && key->time) when = KeyWording::change(m_playback.worldTimeline().localStart(), *key->time, key->length);
    if (key && !key->time) when = KeyWording::cause(*key);
    setAccessibleValue(*this, tr("%1: %2").arg(when, outlook));
}

Seconds KeyLane::stepOver(int pixels) const {
    return m_window.step(m_playback.worldTimeline().daylight(), width() / pixels);
}

Seconds KeyLane::snapStep() const {
    return stepOver(m_modifiers & Qt::ShiftModifier ? fineSnap : coarseSnap);
}

Seconds KeyLane::snapped(Seconds time) const {
    const Seconds step = snapStep();
    const Seconds hourAtStart = timeOfDay(m_playback.worldTimeline().localStart());
    const auto stepsTo = [&](Seconds since) { return (hourAtStart + since) / step; };
    // Beyond the ends the timeline would turn its page under the pointer.
    const double first = std::ceil(stepsTo(marks().timeAt(0)));
    const double last = std::floor(stepsTo(marks().timeAt(width() - 1)));
    return step * std::max(first, std::min(std::round(stepsTo(time)), last)) - hourAtStart;
}

void KeyLane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const KeyMarks shown = marks();
    std::optional<KeyMarks::Hit> lit = m_pointer ? shown.hitAt(*m_pointer) : std::nullopt;
    if (m_grip) lit = {m_session.selectedKey(), m_grip->part};
    shown.paint(painter, lit);
}

void KeyLane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_session.selectedKey()) {
        m_session.selectKey(std::nullopt);
        return;
    }
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        DragWidget::keyPressEvent(event);
        return;
    }
    m_modifiers = event->modifiers();
    const Direction direction = event->key() == Qt::Key_Right ? Direction::Forward : Direction::Back;
    if (event->modifiers() & Qt::ControlModifier)
        m_editor.nudge(direction, snapStep());
    else if (event->modifiers() & Qt::ShiftModifier)
        stepLength(direction);
    else
        m_editor.selectNeighbour(direction);
}

void KeyLane::stepLength(Direction direction) {
    const scenery::WeatherKey* key = m_session.selectedKey();
    if (!key) return;
    const Seconds by = direction == Direction::Back ? stepOver(fineSnap) : -stepOver(fineSnap);
    m_editor.setLength(std::max(key->length + by, Seconds(0)));
}

void KeyLane::mousePressEvent(QMouseEvent* event) {
    m_modifiers = event->modifiers();
    DragWidget::mousePressEvent(event);
    event->setAccepted(isDragging() || event->button() == Qt::RightButton);
}

void KeyLane::mouseMoveEvent(QMouseEvent* event) {
    m_modifiers = event->modifiers();
    // With a button down, the timeline is being scrubbed or panned.
    if (isDragging() || event->buttons() == Qt::NoButton) DragWidget::mouseMoveEvent(event);
    event->setAccepted(isDragging());
}

void KeyLane::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDragging = isDragging();
    DragWidget::mouseReleaseEvent(event);
    if (wasDragging && rect().contains(event->pos())) hover(event->position());
    event->setAccepted(wasDragging);
}

void KeyLane::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<KeyMarks::Hit> hit = marks().hitAt(event->position());
    const Seconds time = snapped(marks().timeAt(event->position().x()));
    // Where changes follow each other closely, all the lane is ramps.
    const bool isOnHandle = hit && hit->part != KeyMarks::Part::Ramp;
    const bool isTaken = time > Seconds(0) && !m_editor.isFree(time);
    if (event->button() != Qt::LeftButton || isOnHandle || isTaken)
        mousePressEvent(event);
    else
        m_editor.add(time);
}

void KeyLane::contextMenuEvent(QContextMenuEvent* event) {
    m_modifiers = event->modifiers();
    QPoint place = event->globalPos();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        place = mapToGlobal(pointAt(m_playback.sinceStart()));
    } else if (const std::optional<KeyMarks::Hit> hit = marks().hitAt(event->pos())) {
        select(*hit);
    } else {
        m_playback.pause();
        m_playback.seekTo(m_playback.worldTimeline().start() + snapped(marks().timeAt(event->x())));
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_actions->forMenu());
    menu->popup(place);
}

void KeyLane::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void KeyLane::select(const KeyMarks::Hit& hit) {
    m_session.selectKey(hit.key ? std::optional(hit.key->id) : std::nullopt);
}

bool KeyLane::grab(QPointF point) {
    const std::optional<KeyMarks::Hit> hit = marks().hitAt(point);
    if (!hit) return false;
    if (const scenery::WeatherKey* key = hit->key) {
        m_grip = {.id = key->id,
                  .part = hit->part,
                  .copies = m_modifiers.testFlag(Qt::ControlModifier),
                  .held = marks().timeAt(point.x()),
                  .time = *key->time,
                  .length = key->length,
                  .longest = scenery::longestLength(m_session.contents(), key->id).value_or(key->length),
                  .last = hit->part == KeyMarks::Part::Beginning ? key->length : *key->time};
        if (hit->part != KeyMarks::Part::Beginning)
            setCursor(m_grip->copies ? Qt::DragCopyCursor : Qt::ClosedHandCursor);
    }
    select(*hit);
    return true;
}

void KeyLane::dragTo(QPointF point) {
    if (!m_grip) return;
    // By time and not by pixels, since the wheel may zoom and pan during a drag.
    const KeyMarks shown = marks();
    const bool isClick = std::abs(point.x() - shown.xOf(m_grip->held)) < slipOfClick;
    const Seconds by = isClick ? Seconds(0) : shown.timeAt(point.x()) - m_grip->held;
    if (m_grip->part == KeyMarks::Part::Beginning)
        dragBeginning(*m_grip, by);
    else
        dragKey(*m_grip, by);
}

void KeyLane::dragKey(Grip& grip, Seconds by) {
    const Seconds time = by == Seconds(0) ? grip.time : snapped(std::max(grip.time + by, stepOver(coarseSnap)));
    if (time == grip.last) return;
    // The key hops over the others.
    const std::optional<scenery::KeyId> dragged =
        m_session.selectedKey() ? std::optional(m_session.selectedKey()->id) : std::nullopt;
    if (!m_editor.isFree(time, dragged)) return;
    grip.last = time;
    if (grip.copies)
        m_editor.copy(grip.id, time);
    else
        m_editor.move(time);
}

void KeyLane::dragBeginning(Grip& grip, Seconds by) {
    const Seconds step = snapStep();
    const Seconds round = std::max(std::min(step * std::round((grip.length - by) / step), grip.longest), Seconds(0));
    const Seconds length = by == Seconds(0) ? grip.length : round;
    if (length == grip.last) return;
    grip.last = length;
    m_editor.setLength(length);
}

void KeyLane::hover(QPointF point) {
    m_pointer = point;
    const std::optional<KeyMarks::Hit> hit = marks().hitAt(point);
    if (!hit)
        unsetCursor();
    else if (!hit->key)
        setCursor(Qt::PointingHandCursor);
    else
        setCursor(hit->part == KeyMarks::Part::Beginning ? Qt::SizeHorCursor : Qt::OpenHandCursor);
    update();
}

void KeyLane::letGo() {
    m_grip.reset();
    m_pointer.reset();
    unsetCursor();
    parentWidget()->update();
}

} // namespace welkin
