#include "editor/panels/sky/change/ChangePanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/change/ChangeForm.h"
#include "editor/panels/sky/change/EventList.h"
#include "editor/panels/sky/weather/LegacyReadout.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/diagnostics/Messages.h"
#include "model/maszyna/events/Events.h"
#include "model/viewing/timeline/TimeText.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>

namespace welkin {
namespace {

constexpr Seconds quickPlay(6);

} // namespace

ChangePanel::ChangePanel(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_form(new ChangeForm) {
    m_advice = add(hintLabel(
        tr("Try a change of weather before it goes into an event: type what the sky should become, then play it.")));
    add(makeEventsGroup());
    add(m_form);
    add(makePlayGroup());
    add(makeButtons());
    m_whenCopyRuns = add(hintLabel());
    setFocusProxy(m_form);

    InSight::follow(this, [this](bool inSight) { setInSight(inSight); });
    connect(m_form, &ChangeForm::edited, this, &ChangePanel::refresh);
    connect(&session, &Session::replaced, this, [this] {
        m_events->display({});
        m_form->display({.seconds = 120});
    });
    connect(&session, &Session::changed, this, &ChangePanel::followDocument);
    connect(&playback, &Playback::changed, this, &ChangePanel::showTimeOfNewEvent);
    connect(&playback, &Playback::advanced, this, &ChangePanel::advance);
    connect(&playback, &Playback::playingChanged, this, [this](bool playing) {
        m_playing &= playing;
        m_play->setIcon(theme::icon(m_playing ? "pause" : "play"));
    });
    followDocument();
}

Group* ChangePanel::makeEventsGroup() {
    m_eventsGroup = new Group(tr("The scenery's events"));
    m_afterEarlier = new QCheckBox(tr("After earlier ones"));
    m_afterEarlier->setToolTip(
        plainTip(tr("Start from the weather that the earlier events leave, not from the weather at the start.")));
    m_eventsGroup->addBesideTitle(m_afterEarlier);
    m_events = m_eventsGroup->add(new EventList);
    m_whenChosenRuns = m_eventsGroup->add(hintLabel());
    connect(m_afterEarlier, &QCheckBox::clicked, this, &ChangePanel::refresh);
    connect(m_events, &EventList::choiceChanged, this, [this] {
        const std::optional<std::size_t> chosen = chosenEvent();
        m_afterEarlier->setChecked(chosen && scenery::eventsOf(m_session.contents())[*chosen].firstRun);
        loadChosenEvent();
        refresh();
    });
    return m_eventsGroup;
}

Group* ChangePanel::makePlayGroup() {
    auto* group = new Group(tr("Play the change"));
    m_pace = new QComboBox;
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->setToolTip(plainTip(tr("Play it in a few seconds, or for as long as it takes in the game.")));
    m_pace->addItems({tr("Quickly"), tr("In real time")});
    group->addBesideTitle(m_pace);
    m_play = iconButton("play", tr("Play the change"));
    m_scrubber = new Slider(tr("Progress of the change"));
    m_scrubber->setToolTip(plainTip(tr("How far the change has come, from its start to its end.")));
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
        m_session.edit(tr("Edit event"), [this](Document& document) {
            return scenery::setEvent(document, *chosenEvent(), m_form->change());
        });
    });
    return buttons;
}

void ChangePanel::setInSight(bool inSight) {
    m_inSight = inSight;
    if (m_playing && !inSight) m_playback.pause();
    followDocument();
}

std::optional<std::size_t> ChangePanel::chosenEvent() const {
    const std::optional<std::size_t> index = m_events->chosen();
    return index < scenery::eventsOf(m_session.contents()).size() ? index : std::nullopt;
}

scenery::ChangePreview ChangePanel::changePreview() const {
    scenery::ChangePreview result{
        .change = m_form->change(), .takeoverAt = m_form->takeoverAt(), .progress = static_cast<Fraction>(m_progress)};
    const std::vector<WeatherEvent>& events = scenery::eventsOf(m_session.contents());
    if (!m_afterEarlier->isChecked()) return result;
    if (const auto chosen = chosenEvent(); chosen && events[*chosen].firstRun) {
        result.runsBefore = *events[*chosen].firstRun;
        return result;
    }
    // A change without a time of its own comes after all that have one.
    for (const WeatherEvent& event : events)
        if (event.firstRun) result.runsBefore = std::max(result.runsBefore, *event.firstRun + 1);
    return result;
}

scenery::ChangePreviewState ChangePanel::state() const {
    return scenery::previewChange(changePreview(), m_session.contents(), m_playback.reading());
}

void ChangePanel::followDocument() {
    if (!m_inSight) return m_playback.setChangePreview(std::nullopt);
    const std::vector<WeatherEvent>& events = scenery::eventsOf(m_session.contents());
    m_eventsGroup->setHidden(events.empty());
    m_events->display(m_session.contents());
    if (const auto chosen = chosenEvent(); chosen && events[*chosen].change != m_loaded) loadChosenEvent();
    refresh();
}

void ChangePanel::loadChosenEvent() {
    const auto chosen = chosenEvent();
    if (!chosen) return;
    m_loaded = scenery::eventsOf(m_session.contents())[*chosen].change;
    m_form->display(*m_loaded);
}

void ChangePanel::refresh() {
    const WeatherChange change = m_form->change();
    const bool isEmpty = !change.text && !change.overcast && !change.fogRange;
    m_playback.setChangePreview(m_inSight && !isEmpty ? std::optional(changePreview()) : std::nullopt);
    const scenery::ChangePreviewState now = state();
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
                           change.adds == m_loaded->adds && !(change.text && (change.overcast || change.fogRange));
    m_write->setEnabled(usable && fitsEvent && change != m_loaded);
    m_write->setHidden(scenery::eventsOf(m_session.contents()).empty());
    m_advice->setVisible(scenery::eventsOf(m_session.contents()).empty());
    m_whenChosenRuns->setText(m_events->whenChosenRuns());
    m_whenChosenRuns->setVisible(chosenEvent().has_value());
    m_whenCopyRuns->setVisible(usable);
    showTimeOfNewEvent();
}

void ChangePanel::togglePlay() {
    if (m_playing) return m_playback.pause();
    if (m_progress >= 1) m_progress = 0;
    m_playing = true;
    m_playback.play(m_pace->currentIndex() == 0 ? std::max(state().duration / quickPlay, 1.) : 1);
    refresh();
}

void ChangePanel::advance(Seconds step) {
    if (!m_playing) return;
    m_progress = std::min(m_progress + step / std::max(state().duration, Seconds(1)), 1.);
    if (m_progress >= 1) m_playback.pause();
    refresh();
}

Seconds ChangePanel::timeOfNewEvent() const {
    return scenery::freeEventTime(m_session.contents(), m_playback.worldTime() - m_playback.worldTimeline().start());
}

void ChangePanel::showTimeOfNewEvent() {
    if (!m_inSight) return;
    const Seconds hour = timeOfDay(m_playback.worldTimeline().localStart() + timeOfNewEvent());
    m_whenCopyRuns->setText(
        tr("A copied event runs at %1, the time on the timeline. Paste it above FirstInit.").arg(hourText(hour)));
}

void ChangePanel::copyEventLines() {
    const std::string lines = scenery::eventLines(changePreview(), m_session.contents(), timeOfNewEvent());
    QApplication::clipboard()->setText(fromUtf8(lines));
    emit copied();
}

} // namespace welkin
