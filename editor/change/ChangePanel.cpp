#include "editor/change/ChangePanel.h"

#include "editor/change/ChangeForm.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/weather/LegacyReadout.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "model/checks/Messages.h"
#include "model/formats/scenery/Events.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QTreeWidget>

namespace welkin {
namespace {

constexpr Seconds quickPlay(6);

QString summaryOf(const WeatherChange& change) {
    QStringList parts;
    if (change.text) parts << excerptOf(*change.text);
    if (change.overcast) parts << ChangePanel::tr("overcast %1").arg(QLocale().toString(*change.overcast));
    if (change.fogRange) parts << ChangePanel::tr("fog range %1 m").arg(QLocale().toString(*change.fogRange));
    return parts.join(u", ");
}

} // namespace

ChangePanel::ChangePanel(Session& session, Timeline& timeline)
    : m_session(session), m_timeline(timeline), m_form(new ChangeForm) {
    auto* page = new QWidget;
    auto* groups = new QVBoxLayout(page);
    groups->setContentsMargins(12, 4, 12, 10);
    groups->setSpacing(12);
    groups->addWidget(makeEventsGroup());
    groups->addWidget(m_form);
    groups->addWidget(makePlayGroup());
    groups->addWidget(makeButtons());
    groups->addStretch(1);
    Row::alignAll(page);
    setWidget(page);
    setWidgetResizable(true);
    setFocusProxy(m_form);

    connect(m_form, &ChangeForm::edited, this, &ChangePanel::refresh);
    connect(&session, &Session::replaced, this, [this] {
        m_events->clear();
        m_form->display({.seconds = 120});
    });
    connect(&session, &Session::changed, this, &ChangePanel::followDocument);
    connect(&timeline, &Timeline::advanced, this, &ChangePanel::advance);
    connect(&timeline, &Timeline::playingChanged, this, [this](bool playing) {
        m_playing &= playing;
        m_play->setIcon(theme::icon(m_playing ? "pause" : "play"));
    });
    followDocument();
}

Group* ChangePanel::makeEventsGroup() {
    m_eventsGroup = new Group(tr("The scenery's events"));
    m_afterEarlier = new QCheckBox(tr("After those above"));
    m_afterEarlier->setToolTip(
        plainTip(tr("Start from the weather that the events above it leave, not from the weather at the start.")));
    m_eventsGroup->addBesideTitle(m_afterEarlier);
    m_events = m_eventsGroup->add(new QTreeWidget);
    m_events->setAccessibleName(tr("Weather events"));
    m_events->setColumnCount(2);
    m_events->setHeaderHidden(true);
    m_events->setRootIsDecorated(false);
    m_events->setUniformRowHeights(true);
    m_events->setFixedHeight(5 * (fontMetrics().height() + 9));
    connect(m_afterEarlier, &QCheckBox::clicked, this, &ChangePanel::refresh);
    connect(m_events, &QTreeWidget::itemSelectionChanged, this, [this] {
        loadChosenEvent();
        refresh();
    });
    return m_eventsGroup;
}

Group* ChangePanel::makePlayGroup() {
    auto* group = new Group(tr("Play the change"));
    m_pace = new QComboBox;
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->addItems({tr("Quickly"), tr("In real time")});
    group->addBesideTitle(m_pace);
    m_play = iconButton("play", tr("Play the change"));
    m_scrubber = new Slider(tr("Progress of the change"));
    m_elapsed = plainLabel({});
    m_elapsed->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_elapsed->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00000 s")));
    auto* transport = new QHBoxLayout(group->add(new QWidget));
    transport->setContentsMargins({});
    transport->addWidget(m_play);
    transport->addWidget(m_scrubber, 1);
    transport->addWidget(m_elapsed);
    m_legacy = group->add(new LegacyReadout);
    m_findings = group->add(hintLabel());
    setRole(*m_findings, "warning");
    connect(m_play, &QToolButton::clicked, this, &ChangePanel::togglePlay);
    connect(m_scrubber, &Slider::valueChanged, this, [this] {
        m_progress = m_scrubber->share();
        refresh();
    });
    return group;
}

QWidget* ChangePanel::makeButtons() {
    m_copy = new QPushButton(theme::icon("copy"), tr("Copy event line"));
    m_write = primaryButton(tr("Write to the event"));
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(m_copy);
    row->addWidget(m_write);
    connect(m_copy, &QPushButton::clicked, this, &ChangePanel::copyEventLines);
    connect(m_write, &QPushButton::clicked, this, [this] {
        m_session.editSky(tr("Edit event"), [this](scenery::Scenery& scenery) {
            return scenery::setEvent(scenery, *chosenEvent(), m_form->change());
        });
    });
    return buttons;
}

void ChangePanel::setInSight(bool inSight) {
    m_inSight = inSight;
    if (m_playing && !inSight) m_timeline.pause();
    followDocument();
}

std::optional<std::size_t> ChangePanel::chosenEvent() const {
    const QList<QTreeWidgetItem*> chosen = m_events->selectedItems();
    const auto index = static_cast<std::size_t>(m_events->indexOfTopLevelItem(chosen.value(0)));
    return index < m_session.project().events.size() ? std::optional(index) : std::nullopt;
}

scenery::Rehearsal ChangePanel::rehearsal() const {
    scenery::Rehearsal result{
        .change = m_form->change(), .takeoverAt = m_form->takeoverAt(), .progress = static_cast<Fraction>(m_progress)};
    const std::vector<WeatherEvent>& events = m_session.project().events;
    for (std::size_t index = 0; m_afterEarlier->isChecked() && index < chosenEvent().value_or(events.size()); ++index)
        result.earlier.push_back(events[index].change);
    return result;
}

scenery::RehearsalState ChangePanel::state() const {
    return scenery::rehearse(rehearsal(), m_session.project(), m_timeline.reading());
}

void ChangePanel::followDocument() {
    if (!m_inSight) return m_timeline.setRehearsal(std::nullopt);
    const std::vector<WeatherEvent>& events = m_session.project().events;
    m_eventsGroup->setHidden(events.empty());
    const int count = static_cast<int>(events.size());
    if (m_events->topLevelItemCount() != count) m_events->clear();
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item =
            row < m_events->topLevelItemCount() ? m_events->topLevelItem(row) : new QTreeWidgetItem(m_events);
        item->setText(0, events[row].name);
        item->setText(1, summaryOf(events[row].change));
        item->setToolTip(0, tr("Acts %1 s after it is set off").arg(QLocale().toString(events[row].delay.count())));
        item->setForeground(1, theme::dim);
    }
    if (const auto chosen = chosenEvent(); chosen && events[*chosen].change != m_loaded) loadChosenEvent();
    refresh();
}

void ChangePanel::loadChosenEvent() {
    const auto chosen = chosenEvent();
    if (!chosen) return;
    m_loaded = m_session.project().events[*chosen].change;
    m_form->display(*m_loaded);
}

void ChangePanel::refresh() {
    const WeatherChange change = m_form->change();
    const bool isEmpty = !change.text && !change.overcast && !change.fogRange;
    m_timeline.setRehearsal(m_inSight && !isEmpty ? std::optional(rehearsal()) : std::nullopt);
    const scenery::RehearsalState now = state();
    m_scrubber->displayShare(m_progress);
    m_elapsed->setText(tr("%1 s").arg(qRound(now.duration.count() * m_progress)));
    m_legacy->display(now.run.legacy(), now.run.overcastRulesClouds(), now.run.fogRangeRulesFog());
    QStringList findings;
    for (const Diagnostic& each : now.diagnostics) findings << messageOf(each);
    m_findings->setText(findings.join(u'\n'));
    m_findings->setHidden(findings.isEmpty());

    const bool usable = !isEmpty && !firstError(now.diagnostics);
    for (QWidget* control : std::initializer_list<QWidget*>{m_play, m_scrubber, m_copy}) control->setEnabled(usable);
    // An event sets one cell, so it cannot take both a text and the legacy figures.
    const bool fitsEvent = chosenEvent() && m_loaded && change.cell == m_loaded->cell &&
                           !(change.text && (change.overcast || change.fogRange));
    m_write->setEnabled(usable && fitsEvent && change != m_loaded);
    m_write->setHidden(m_session.project().events.empty());
}

void ChangePanel::togglePlay() {
    if (m_playing) return m_timeline.pause();
    if (m_progress >= 1) m_progress = 0;
    m_playing = true;
    m_timeline.play(m_pace->currentIndex() == 0 ? std::max(state().duration / quickPlay, 1.) : 1);
    refresh();
}

void ChangePanel::advance(Seconds step) {
    if (!m_playing) return;
    m_progress = std::min(m_progress + step / std::max(state().duration, Seconds(1)), 1.);
    if (m_progress >= 1) m_timeline.pause();
    refresh();
}

void ChangePanel::copyEventLines() {
    WeatherChange change = m_form->change();
    const Conditions before = state().before;
    std::string lines;
    if (change.text) lines = scenery::eventLine("weather_change", change, before) + '\n';
    change.cell = WeatherChange::Cell::Legacy;
    if (change.overcast || change.fogRange) lines += scenery::eventLine("weather_takeover", change, before) + '\n';
    QApplication::clipboard()->setText(fromUtf8(lines));
    emit copied();
}

} // namespace welkin
