#include "editor/presets/TransitionRow.h"

#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "model/sky/Blend.h"

#include <QComboBox>

namespace welkin {

TransitionRow::TransitionRow(Session& session, Timeline& timeline)
    : Row(tr("Preview from"), tr("Watch the change from another preset to this one.")), m_session(session),
      m_timeline(timeline), m_from(choiceBox(tr("Preview from"))),
      m_play(iconButton("play", tr("Play the transition"))), m_progress(new Slider(tr("Progress of the transition"))) {
    m_from->setMinimumContentsLength(7);
    add(m_from);
    add(m_play);
    add(m_progress, 1);
    m_ticker.setInterval(std::chrono::milliseconds(40));
    connect(&m_ticker, &QTimer::timeout, this, &TransitionRow::tick);
    connect(m_play, &QToolButton::clicked, this, &TransitionRow::togglePlay);
    connect(m_from, &QComboBox::activated, this, &TransitionRow::showProgress);
    connect(m_progress, &Slider::dragStarted, this, &TransitionRow::stop);
    connect(m_progress, &Slider::valueChanged, this, &TransitionRow::showProgress);
    // Whoever edits or picks a look wants to see it.
    connect(&session, &Session::changed, this, &TransitionRow::finish);
    connect(&timeline, &Timeline::trialEnded, this, &TransitionRow::finish);
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void TransitionRow::refresh() {
    const Project& project = m_session.project();
    QStringList others;
    for (std::size_t index = 0; project.shownPreset && index < project.authority.presets.size(); ++index)
        if (index != project.shownPreset) others << fromUtf8(project.authority.presets[index].name);
    showChoices(*m_from, others, others.contains(m_from->currentText()) ? m_from->currentText() : others.value(0));
    setEnabled(!others.isEmpty());
}

void TransitionRow::finish() {
    stop();
    m_progress->displayShare(1);
    showProgress();
}

void TransitionRow::togglePlay() {
    if (m_ticker.isActive()) return stop();
    m_playing.start();
    m_ticker.start();
    m_play->setIcon(theme::icon("pause"));
}

void TransitionRow::tick() {
    const Project& project = m_session.project();
    const Seconds length = project.authority.presets.at(*project.shownPreset).transition;
    const double share = Milliseconds(m_playing.elapsed()) < length ? Milliseconds(m_playing.elapsed()) / length : 1;
    m_progress->displayShare(share);
    showProgress();
    if (share == 1) stop();
}

void TransitionRow::showProgress() {
    const Project& project = m_session.project();
    const auto from = project.looks.find(m_from->currentText().toStdString());
    if (from == project.looks.end() || m_progress->share() == 1) return m_timeline.setPreviewed(std::nullopt);
    m_timeline.setPreviewed(
        blend(from->second, project.meant.conditions, static_cast<Fraction>(m_progress->share()), Reading::Meant));
}

void TransitionRow::stop() {
    if (m_ticker.isActive()) m_play->setIcon(theme::icon("play"));
    m_ticker.stop();
}

} // namespace welkin
