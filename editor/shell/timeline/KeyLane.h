#pragma once

#include "editor/core/KeyEditor.h"
#include "editor/shell/timeline/KeyMarks.h"
#include "editor/widgets/DragWidget.h"

namespace welkin {

class KeyActions;

/// A scenery's keys on the timeline, to be added, picked and dragged. It lies on its lane of the `TrackView`, and
/// passes on to that whatever is not about a key.
class KeyLane : public DragWidget {
    Q_OBJECT

public:
    /// What the pointer is on, for the timeline's readouts.
    struct Pointed {
        Instant time;
        QString times;
    };

    KeyLane(Session& session, Playback& playback, const TimeWindow& window);

    const KeyActions& keyActions() const { return *m_actions; }
    std::optional<Pointed> pointed() const;
    /// Where a time since the start lies.
    QPoint pointAt(Seconds time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;
    void letGo() override;

private:
    /// A key as the drag found it.
    struct Grip {
        scenery::KeyId id;
        KeyMarks::Part part;
        bool copies;
        Seconds held; ///< Under the pointer.
        Seconds time;
        Seconds length;
        Seconds longest;
        Seconds last; ///< The time or the length that it was given last.
    };

    KeyMarks marks() const;
    /// The round stretch of time that is at least so many pixels wide.
    Seconds stepOver(int pixels) const;
    /// Finer with Shift.
    Seconds snapStep() const;
    /// The round time that is nearest and in sight.
    Seconds snapped(Seconds time) const;
    void dragKey(Grip& grip, Seconds by);
    void dragBeginning(Grip& grip, Seconds by);
    void stepLength(Direction direction);
    void select(const KeyMarks::Hit& hit);
    void followSession();

    Session& m_session;
    Playback& m_playback;
    const TimeWindow& m_window;
    KeyEditor m_editor;
    KeyActions* m_actions;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Grip> m_grip;
};

} // namespace welkin
