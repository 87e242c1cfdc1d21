#include "editor/panels/sky/keys/KeyBanner.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/widgets/DurationField.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/files/Sources.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/viewing/timeline/KeyWording.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace welkin {
namespace {

QHBoxLayout* bannerRow(QWidget* parent = nullptr) {
    auto* row = new QHBoxLayout(parent);
    row->setContentsMargins({});
    row->setSpacing(2);
    return row;
}

/// It gives way in a narrow panel.
QLabel* bannerText(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

QWidget* KeyBanner::above(QWidget* panel, Session& session, Playback& playback) {
    auto* both = new QWidget;
    auto* rows = new QVBoxLayout(both);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    auto* banner = new KeyBanner(session, playback, both);
    rows->addWidget(banner);
    rows->addWidget(panel, 1);
    both->setFocusProxy(panel->focusProxy());
    InSight::refresh(both, [banner] { banner->refresh(); }).after(&playback, &Playback::worldTimelineChanged);
    return both;
}

KeyBanner::KeyBanner(Session& session, Playback& playback, QWidget* parent)
    : QFrame(parent), m_session(session), m_playback(playback), m_editor(session, playback),
      m_actions(new KeyActions(session, playback, this)), m_title(bannerText({}, "heading")),
      m_back(actionButton(m_actions->start(), Qt::ToolButtonTextBesideIcon)), m_rows(new QStackedLayout),
      m_when(bannerText({}, "")), m_hour(new HourField(tr("Hour of the key"), HourField::Precision::Minutes)),
      m_over(bannerText({}, "")), m_length(new DurationField(tr("Length of the change"))) {
    m_title->setAccessibleName(tr("What is being edited"));
    QHBoxLayout* titleRow = bannerRow();
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(m_back);
    titleRow->addWidget(actionButton(m_actions->previous()));
    titleRow->addWidget(actionButton(m_actions->next()));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(9, 4, 6, 5);
    rows->setSpacing(2);
    rows->addLayout(titleRow);
    rows->addLayout(m_rows);
    m_rows->addWidget(makeStartRow());
    m_rows->addWidget(makeKeyRow());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    refresh();
}

QWidget* KeyBanner::makeStartRow() {
    auto* page = new QWidget;
    QHBoxLayout* row = bannerRow(page);
    row->addWidget(bannerText(tr("For a later change, add a key."), "hint"), 1);
    row->addWidget(actionButton(m_actions->add(), Qt::ToolButtonTextBesideIcon));
    return page;
}

QWidget* KeyBanner::makeKeyRow() {
    m_hour->setToolTip(plainTip(tr("The hour on the game's clock by which the weather has become this.")));
    m_length->setToolTip(plainTip(tr("How long the change takes on the game's clock, such as 10 min or 1 h 30 min.")));
    connect(m_hour, &HourField::edited, this, [this](Seconds hour) { m_editor.moveToHour(hour); });
    connect(m_length, &DurationField::edited, this, [this](Seconds length) { m_editor.setLength(length); });
    auto* page = new QWidget;
    QHBoxLayout* row = bannerRow(page);
    for (QWidget* part : std::initializer_list<QWidget*>{m_when, m_hour, m_over, m_length}) {
        row->addWidget(part);
        row->addSpacing(4);
    }
    row->addStretch();
    for (QAction* action : {m_actions->play(), m_actions->copy(), m_actions->remove()})
        row->addWidget(actionButton(action));
    return page;
}

void KeyBanner::refresh() {
    setVisible(scenery::takesKeys(m_session.document()));
    const LocalTime start = m_playback.worldTimeline().localStart();
    const scenery::WeatherKey* key = m_session.selectedKey();
    setRole(*this, key ? "keyBanner" : "startBanner");
    m_rows->setCurrentIndex(key ? 1 : 0);
    m_back->setVisible(key != nullptr);
    if (!key) {
        m_title->setText(tr("Editing the starting weather, at %1").arg(KeyWording::clock(start, Seconds(0))));
        m_title->setToolTip({});
        return;
    }
    const QString name = excerptOf(key->id.name.toStdString());
    m_title->setText(key->time ? tr("Editing the key at %1").arg(KeyWording::clock(start, *key->time))
                               : tr("Editing the event '%1'").arg(name));
    m_title->setToolTip(plainTip(KeyWording::explanation(start, *key)));
    m_when->setText(key->time ? tr("Reached at") : KeyWording::cause(*key) + u',');
    m_hour->setVisible(key->time.has_value());
    m_hour->display(timeOfDay(start + key->time.value_or(Seconds(0))));
    m_over->setText(key->isLegacy ? KeyWording::length(key->length) : tr("over", "as in: at 09:00, over 10 min"));
    m_length->setVisible(!key->isLegacy);
    m_length->display(key->length);
}

} // namespace welkin
