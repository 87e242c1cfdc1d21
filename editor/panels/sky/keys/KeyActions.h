#pragma once

#include "editor/core/KeyEditor.h"

#include <QObject>

class QAction;

namespace welkin {

/// What can be done with a scenery's keys, for buttons and menus. Each is enabled while it is possible, and its
/// shortcut works within the widgets that it is added to.
class KeyActions : public QObject {
    Q_OBJECT

public:
    KeyActions(Session& session, Playback& playback, QObject* parent);

    QAction* add() const { return m_add; }
    QAction* copy() const { return m_copy; }
    QAction* remove() const { return m_remove; }
    QAction* play() const { return m_play; }
    QAction* previous() const { return m_previous; }
    QAction* next() const { return m_next; }
    QAction* start() const { return m_start; }
    /// With separators.
    const QList<QAction*>& forMenu() const { return m_forMenu; }

private:
    QAction* make(const QString& icon, const QString& name, const QString& tip, const QKeySequence& shortcut,
                  const std::function<void()>& act);
    void separate();
    void refresh();

    Session& m_session;
    KeyEditor m_editor;
    QList<QAction*> m_forMenu;
    QAction* m_add = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_copyWeather = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_play = nullptr;
    QAction* m_showText = nullptr;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
    QAction* m_start = nullptr;
};

} // namespace welkin
