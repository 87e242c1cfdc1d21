#include "editor/panels/open77/live/LivePanel.h"

#include "editor/panels/open77/live/AdminsRow.h"
#include "editor/panels/open77/live/HoldBanner.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/ScopeCard.h"
#include "editor/panels/open77/live/ScopeForm.h"
#include "editor/panels/open77/live/ScopeList.h"
#include "editor/panels/open77/live/ServerBar.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"

#include <QShortcut>
#include <QStackedWidget>

namespace welkin {
namespace {

Group* makeScopesGroup(LiveSession& live, ScopeList* list) {
    auto* group = new Group(LivePanel::tr("Buckets"));
    QToolButton* show = iconButton("cloud", LivePanel::tr("Live picture"));
    show->setToolTip(plainTip(LivePanel::tr("Show the chosen bucket in the picture, instead of the open file.")));
    show->setCheckable(true);
    auto* bucket = new NumberBox(LivePanel::tr("Bucket"), {}, 0);
    bucket->setRange(0, std::numeric_limits<authority::Bucket>::max());
    bucket->setValue(1);
    bucket->setToolTip(plainTip(LivePanel::tr("A routing bucket, from 0 to 4294967295. Players start in 0.\n"
                                              "Enter opens it, even if it has no weather of its own yet.")));
    QToolButton* add = iconButton("add", LivePanel::tr("Open this bucket"));
    for (QWidget* each :
         std::initializer_list<QWidget*>{show, plainLabel(LivePanel::tr("Open bucket"), "row"), bucket, add})
        group->addBesideTitle(each);
    group->add(list);

    const auto open = [&live, bucket] {
        bucket->interpretText();
        live.choose(static_cast<authority::Bucket>(bucket->value()));
    };
    QObject::connect(add, &QToolButton::clicked, &live, open);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) new QShortcut(key, bucket, open, Qt::WidgetShortcut);
    QObject::connect(show, &QToolButton::clicked, &live, &LiveSession::setShowing);
    QObject::connect(&live, &LiveSession::changed, show, [&live, show] { show->setChecked(live.isShowing()); });
    return group;
}

/// A server has an hour, but neither a place nor a date.
QLabel* makeSunNote(const LiveSession& live, const Playback& playback) {
    QLabel* note = hintLabel();
    note->setAccessibleName(LivePanel::tr("Whose sun"));
    note->setToolTip(
        plainTip(LivePanel::tr("A server sends the hour and the weather, but no place or date. The pictures "
                               "take those from the site of the server's own file, if that is open.")));
    const auto display = [note, &live, &playback] {
        const WorldTimeline& world = playback.worldTimelineUnder(live.sun());
        note->setText(LivePanel::tr("The sun is drawn for latitude %L1° on %2.")
                          .arg(world.contents().site.place.latitude)
                          .arg(QString::fromStdString(dateText(dateOf(world.localStart())))));
    };
    QObject::connect(&live, &LiveSession::changed, note, display);
    QObject::connect(&playback, &Playback::worldTimelineChanged, note, display);
    display();
    return note;
}

/// The two share one place, so that choosing a bucket that a rule holds moves no card.
QWidget* makeNotes(LiveSession& live, const Playback& playback) {
    auto* notes = new QStackedWidget;
    QLabel* sun = makeSunNote(live, playback);
    auto* hold = new HoldBanner(live);
    notes->addWidget(sun);
    notes->addWidget(hold);
    notes->setFixedHeight(hold->sizeHint().height());
    QObject::connect(&live, &LiveSession::changed, notes, [=, &live] {
        notes->setCurrentIndex(
            notes->indexOf(foremostHold(live.plan(), live.chosen()) ? static_cast<QWidget*>(hold) : sun));
    });
    return notes;
}

} // namespace

LivePanel::LivePanel(LiveSession& live, const Playback& playback, RenderThread& renderThread) {
    auto* attached = new QWidget;
    auto* groups = new QVBoxLayout(attached);
    groups->setContentsMargins({});
    groups->setSpacing(5);
    groups->addWidget(new AdminsRow(live));
    groups->addWidget(makeScopesGroup(live, new ScopeList(live, playback, renderThread)), 1);
    groups->addWidget(makeNotes(live, playback));
    groups->addWidget(new ScopeForm(live, playback));
    attached->hide();

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(12, 2, 12, 6);
    page->setSpacing(2);
    page->addWidget(new ServerBar(live), 0, Qt::AlignTop);
    page->addWidget(attached, 1);
    connect(&live, &LiveSession::changed, this, [&live, attached] {
        attached->setVisible(live.link() != nullptr && (live.link()->isAttached() || !live.link()->scopes().empty()));
    });
}

QSize LivePanel::minimumSizeHint() const {
    return QWidget::minimumSizeHint().expandedTo({3 * ScopeCard::tileSize(fontMetrics()).width() + 42, 0});
}

} // namespace welkin
