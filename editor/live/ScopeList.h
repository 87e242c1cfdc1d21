#pragma once

#include "model/authority/RestingPicture.h"

#include <QScrollArea>

#include <map>

class QLabel;

namespace welkin {

class LiveSession;
class RenderThread;
class ScopeCard;
class Timeline;

/// A card for each scope, and one for the chosen bucket if it has no override. More than fit shrink to tiles.
class ScopeList : public QScrollArea {
    Q_OBJECT

public:
    ScopeList(LiveSession& live, const Timeline& timeline, RenderThread& renderThread);

    QSize sizeHint() const override { return {300, 140}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        ScopeCard* card = nullptr;
        authority::RestingPicture picture{std::chrono::minutes(10)};
    };

    void followScopes();
    void placeCards();
    void display();
    void chooseBy(int offset);

    LiveSession& m_live;
    const Timeline& m_timeline;
    RenderThread& m_renderThread;
    QLabel* m_stopped;
    std::map<authority::ScopeId, Entry> m_entries;
    int m_columns = 1;
};

} // namespace welkin
