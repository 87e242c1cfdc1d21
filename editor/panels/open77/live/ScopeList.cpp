#include "editor/panels/open77/live/ScopeList.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace welkin {
namespace {

constexpr int cardGap = 3;

} // namespace

ScopeList::ScopeList(LiveSession& live, const Playback& playback, RenderThread& renderThread)
    : m_live(live), m_playback(playback), m_renderThread(renderThread),
      m_stopped(hintLabel(tr("The server's weather authority is not running."))) {
    setAccessibleName(tr("Buckets"));
    setAccessibleRole(*this, QAccessible::List);
    setToolTip(plainTip(tr("Click a bucket, or use the arrow keys, to see it in the picture and change it below.")));
    setWidget(new QWidget);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(ScopeCard::tileSize(fontMetrics()).height());
    m_stopped->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(m_stopped);
    connect(&live, &LiveSession::changed, this, &ScopeList::followScopes);
    connect(&live, &LiveSession::ticked, this, &ScopeList::display);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ScopeList::display, Qt::QueuedConnection);
    InSight::follow(this, [this](bool inSight) {
        // Once the cards have their places.
        if (inSight) QMetaObject::invokeMethod(this, &ScopeList::display, Qt::QueuedConnection);
    });
}

void ScopeList::followScopes() {
    const std::set<authority::ScopeId> wanted = m_live.knownScopes();
    std::erase_if(m_entries, [&](const auto& each) { return !wanted.contains(each.first); });
    for (const authority::ScopeId scope : wanted) {
        std::unique_ptr<ScopeCard>& card = m_entries[scope].card;
        if (card) continue;
        card = std::make_unique<ScopeCard>(m_live.titleOf(scope), m_renderThread, widget());
        card->show();
        connect(card.get(), &ScopeCard::clicked, this, [this, scope] { m_live.choose(scope); });
    }
    m_stopped->setVisible(wanted.empty());
    placeCards();
    ScopeCard* chosen = wanted.empty() ? nullptr : m_entries.at(m_live.chosen()).card.get();
    const bool hasMoved = chosen && !chosen->isChecked();
    if (hasMoved) {
        chosen->setChecked(true);
        ensureWidgetVisible(chosen, 0, 0);
    }
    display();
    if (hasMoved) setAccessibleValue(*this, chosen->text() + u'\n' + chosen->accessibleDescription());
}

void ScopeList::placeCards() {
    const QSize tile = ScopeCard::tileSize(fontMetrics());
    const auto count = static_cast<int>(m_entries.size());
    const auto heightOf = [&](int rows) { return std::max(rows * (tile.height() + cardGap) - cardGap, 0); };
    const bool cardsFit = heightOf(count) <= height();
    // With room for the scroll bar whether it is there or not, so that its coming moves nothing.
    const int room = width() - (cardsFit ? 0 : verticalScrollBar()->sizeHint().width());
    m_columns = cardsFit ? 1 : std::max((room + cardGap) / (tile.width() + cardGap), 1);
    const int pitch = std::min((room - tile.width()) / std::max(m_columns - 1, 1), tile.width() + 4 * cardGap);
    for (int position = 0; const auto& [id, entry] : m_entries) {
        entry.card->setGeometry(position % m_columns * pitch, position / m_columns * (tile.height() + cardGap),
                                m_columns == 1 ? room : tile.width(), tile.height());
        ++position;
    }
    widget()->resize(room, heightOf((count + m_columns - 1) / m_columns));
}

void ScopeList::display() {
    using Coarse = std::chrono::duration<int, std::ratio<600>>;
    if (!isShowing(*this)) return;
    const Instant now = net::steadyNow();
    const WorldTimeline& world = m_playback.worldTimelineUnder(m_live.sun());
    const QRect inSight = viewport()->rect().translated(-widget()->pos());
    for (auto& [id, entry] : m_entries) {
        const net::LiveScope* scope = m_live.scopeOf(id);
        if (!scope) continue;
        ScopeText text = scopeText(*scope, now, foremostHold(m_live.plan(), id), m_live.planNow());
        if (id && !m_live.hasOverride(id)) text = {text.clock, text.weather, tr("same as Default")};
        text.isLastKnown = !m_live.link()->isAttached();
        authority::Snapshot shown = scope->shown.at(now);
        entry.card->display(m_live.titleOf(id), text, shown.transitionProgress());

        // A picture shows the weather that is coming, and moves on every ten game minutes.
        shown.transitionLeft = {};
        if (!inSight.intersects(entry.card->geometry()) || (m_live.isIdle() && !entry.picture.isDue(shown, now)))
            continue;
        entry.picture.noteDrawn(shown, now);
        const Instant time = world.daylight().atHour(std::chrono::round<Coarse>(shown.timeOfDay), world.start());
        const Conditions sky =
            m_live.inServersAir(scope->shown.skyAt(now + 2 * authority::maxTransition, m_live.catalogue().looks));
        entry.card->setPicture(*makeShot(world, {.time = time, .weather = sky, .drift = CloudDrift::heldAt()}).sky());
    }
}

void ScopeList::chooseBy(int offset) {
    const auto chosen = m_entries.find(m_live.chosen());
    if (chosen == m_entries.end()) return;
    const auto last = std::ssize(m_entries) - 1;
    const auto position = std::clamp<std::ptrdiff_t>(std::distance(m_entries.begin(), chosen) + offset, 0, last);
    m_live.choose(std::next(m_entries.begin(), position)->first);
}

void ScopeList::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    placeCards();
}

void ScopeList::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<int>(m_entries.size());
    switch (event->key()) {
    case Qt::Key_Left: chooseBy(-1); break;
    case Qt::Key_Right: chooseBy(1); break;
    case Qt::Key_Up: chooseBy(-m_columns); break;
    case Qt::Key_Down: chooseBy(m_columns); break;
    case Qt::Key_Home: chooseBy(-all); break;
    case Qt::Key_End: chooseBy(all); break;
    case Qt::Key_Space: chooseBy(0); break;
    default: QScrollArea::keyPressEvent(event);
    }
}

} // namespace welkin
