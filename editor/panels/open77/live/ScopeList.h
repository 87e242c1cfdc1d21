#pragma once

#include "editor/panels/open77/live/ScopeCard.h"
#include "model/open77/authority/IdleRedrawPolicy.h"

#include <QScrollArea>

#include <map>
#include <memory>

class QLabel;

namespace welkin {

class LiveSession;
class RenderThread;
class Playback;

/// A card for each of the known scopes. More than fit shrink to tiles.
class ScopeList : public QScrollArea {
    Q_OBJECT

public:
    ScopeList(LiveSession& live, const Playback& playback, RenderThread& renderThread);

    QSize sizeHint() const override { return {300, 140}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        std::unique_ptr<ScopeCard> card;
        authority::IdleRedrawPolicy picture{std::chrono::minutes(10)};
    };

    void followScopes();
    void placeCards();
    void display();
    void chooseBy(int offset);

    LiveSession& m_live;
    const Playback& m_playback;
    RenderThread& m_renderThread;
    QLabel* m_stopped;
    std::map<authority::ScopeId, Entry> m_entries;
    int m_columns = 1;
};

} // namespace welkin
