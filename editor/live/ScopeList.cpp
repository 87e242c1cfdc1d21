#include "editor/live/ScopeList.h"

#include "editor/live/LiveSession.h"
#include "editor/live/ScopeCard.h"
#include "editor/session/Session.h"
#include "editor/widgets/Plain.h"
#include "model/document/MomentOf.h"

#include <QBoxLayout>

#include <set>

namespace welkin {

ScopeList::ScopeList(LiveSession& live, const Session& session, const Timeline& timeline, RenderThread& renderThread)
    : m_live(live), m_session(session), m_timeline(timeline), m_renderThread(renderThread) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_column = new QVBoxLayout(widget());
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->addStretch();
    QLabel* stopped = hintLabel(tr("The server's weather authority is not running."));
    m_column->insertWidget(0, stopped);
    connect(&live, &LiveSession::changed, this, [=, this] {
        arrange();
        stopped->setVisible(m_cards.empty());
    });
    connect(&live, &LiveSession::ticked, this, [this] {
        if (!visibleRegion().isEmpty()) display();
    });
}

void ScopeList::arrange() {
    std::set<authority::ScopeId> wanted;
    if (m_live.scopeOf({})) {
        wanted.insert(m_live.chosen());
        for (const auto& each : m_live.link()->scopes()) wanted.insert(each.first);
    }
    std::erase_if(m_cards, [&](const auto& each) {
        if (wanted.contains(each.first)) return false;
        m_column->removeWidget(each.second);
        discard(each.second);
        return true;
    });
    for (int position = 0; const authority::ScopeId scope : wanted) {
        ScopeCard*& card = m_cards[scope];
        if (!card) {
            card = new ScopeCard(scope, m_renderThread);
            m_column->insertWidget(position, card);
            connect(card, &ScopeCard::clicked, this, [this, scope] { m_live.choose(scope); });
        }
        ++position;
        if (scope != m_live.chosen() || card->isChecked()) continue;
        card->setChecked(true);
        QTimer::singleShot(std::chrono::milliseconds(20), card, [this, card] { ensureWidgetVisible(card, 0, 0); });
    }
    display();
}

void ScopeList::display() {
    using Coarse = std::chrono::duration<int, std::ratio<600>>;
    const Instant now = net::steadyNow();
    const Project& project = m_session.project();
    const Date date = dateOf(m_timeline.localTime());
    for (const auto& [id, card] : m_cards) {
        const net::LiveScope& scope = *m_live.scopeOf(id);
        ScopeText text = scopeText(scope, now);
        if (id && !m_live.hasOverride(id)) text = {text.clock, text.weather, tr("no override: follows Default")};
        // A thumbnail is drawn anew every ten game minutes and at the end of a transition, not for each frame.
        const authority::Snapshot shown = scope.shown.at(now);
        const LocalTime time = date + std::chrono::round<Coarse>(shown.timeOfDay);
        const Conditions sky = scope.shown.skyAt(now + 2 * authority::maxTransition, m_live.catalogue().looks);
        Moment picture = momentOf(project, sky, project.site.zone.toInstant(time));
        picture.cloudDrift = {};
        card->display(text, shown.transitionProgress(), picture);
    }
}

} // namespace welkin
