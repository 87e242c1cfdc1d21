#include "editor/panels/open77/presets/TransitionRow.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/open77/presets/Presets.h"
#include "model/weather/Blend.h"

#include <QComboBox>

namespace welkin {

TransitionRow::TransitionRow(Session& session, Playback& playback)
    : Row(tr("Preview from"), tr("Watch the change from another preset to this one.")), m_session(session),
      m_playback(playback), m_from(choiceBox(tr("Preview from"))),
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
    connect(&playback, &Playback::trialEnded, this, &TransitionRow::finish);
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void TransitionRow::refresh() {
    const DocumentContents& contents = m_session.contents();
    QStringList others;
    for (std::size_t index = 0; presets::shownPresetOf(contents) && index < presets::configOf(contents).presets.size();
         ++index)
        if (index != presets::shownPresetOf(contents))
            others << fromUtf8(presets::configOf(contents).presets[index].name);
    showChoices(*m_from, others, others.contains(m_from->currentText()) ? m_from->currentText() : others.value(0));
    setEnabled(!others.isEmpty());
}

void TransitionRow::finish() {
    stop();
    m_progress->displayShare(1);
    showProgress();
}

void TransitionRow::togglePlay() {
    if (m_ticker.isActive()) {
        stop();
        return;
    }
    m_playing.start();
    m_ticker.start();
    m_play->setIcon(theme::icon("pause"));
}

void TransitionRow::tick() {
    const DocumentContents& contents = m_session.contents();
    const Seconds length = presets::configOf(contents).presets.at(*presets::shownPresetOf(contents)).transition;
    const double share = Milliseconds(m_playing.elapsed()) < length ? Milliseconds(m_playing.elapsed()) / length : 1;
    m_progress->displayShare(share);
    showProgress();
    if (share == 1) stop();
}

void TransitionRow::showProgress() {
    const DocumentContents& contents = m_session.contents();
    const auto from = presets::looksOf(contents).find(m_from->currentText().toStdString());
    if (from == presets::looksOf(contents).end() || m_progress->share() == 1)
        m_playback.setPreviewed(std::nullopt);
    else
        m_playback.setPreviewed(blend(from->second, contents.meant.conditions,
                                      static_cast<Fraction>(m_progress->share()), ReadingMode::Meant));
}

void TransitionRow::stop() {
    if (m_ticker.isActive()) m_play->setIcon(theme::icon("play"));
    m_ticker.stop();
}

} // namespace welkin
