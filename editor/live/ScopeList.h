#pragma once

#include "model/authority/Snapshot.h"

#include <QScrollArea>

#include <map>

class QBoxLayout;

namespace welkin {

class LiveSession;
class RenderThread;
class ScopeCard;
class Session;
class Timeline;

/// A card for each scope, and one for the chosen bucket if it has no override.
class ScopeList : public QScrollArea {
    Q_OBJECT

public:
    ScopeList(LiveSession& live, const Session& session, const Timeline& timeline, RenderThread& renderThread);

    QSize sizeHint() const override { return {300, 140}; }

private:
    void arrange();
    void display();

    LiveSession& m_live;
    const Session& m_session;
    const Timeline& m_timeline;
    RenderThread& m_renderThread;
    QBoxLayout* m_column;
    std::map<authority::ScopeId, ScopeCard*> m_cards;
};

} // namespace welkin
