#include "editor/shell/timeline/TimeBar.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/shell/timeline/KeyLane.h"
#include "editor/shell/timeline/RealTimeField.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/TimeFields.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/Presets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>

namespace welkin {

TimeBar::TimeBar(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_tracks(new TrackView(session, playback)), m_rate(new QComboBox),
      m_loop(iconButton("loop", tr("Loop"))), m_landmark(new QComboBox),
      m_seed(new NumberBox(tr("Scheduler's seed"), {}, 0)),
      m_addKey(actionButton(m_tracks->keyLane().keyActions().add(), Qt::ToolButtonTextBesideIcon)),
      m_story(iconButton("zoom-keys", tr("Zoom to the keys"))), m_now(iconButton("clock", tr("Follow now"))),
      m_offset(new NumberBox(tr("Offset from now"), tr(" s"), 3)),
      m_time(new HourField(tr("Time"), HourField::Precision::Seconds)), m_realTime(new RealTimeField),
      m_date(new DateField(tr("Date"))), m_useAsStart(new QPushButton(tr("Use as start"))) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->setSpacing(3);
    auto* row = new QHBoxLayout;
    rows->addLayout(row);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(3);
    addPlayback(*row);
    row->addSpacing(10);
    addJumps(*row);
    row->addSpacing(6);
    row->addWidget(m_addKey);
    row->addStretch();
    addTime(*row);
    row->addSpacing(10);
    addZoom(*row);
    rows->addWidget(m_tracks);

    connect(m_tracks, &TrackView::playToggled, this, &TimeBar::togglePlay);
    connect(m_tracks, &TrackView::jumpAsked, this, &TimeBar::jump);
    connect(&playback, &Playback::changed, this, &TimeBar::refresh);
    refresh();
}

void TimeBar::addPlayback(QBoxLayout& row) {
    QToolButton* rewind = iconButton("start", tr("Back to the file's start"));
    QToolButton* play = iconButton("play", tr("Play"));
    m_rate->setAccessibleName(tr("Playback rate"));
    m_rate->setToolTip(tr("How many times faster than life it plays"));
    for (const int rate : {1, 8, 20, 60, 300, 1800, 7200}) m_rate->addItem(tr("%1×").arg(rate), rate);
    m_rate->setCurrentIndex(m_rate->findData(60));
    m_loop->setCheckable(true);
    m_loop->setToolTip(plainTip(tr("Loop what the timeline shows. To mark another range, drag across it with Shift.")));
    for (QWidget* control : std::initializer_list<QWidget*>{rewind, play, m_rate, m_loop}) row.addWidget(control);

    connect(rewind, &QToolButton::clicked, m_tracks, &TrackView::rewind);
    connect(play, &QToolButton::clicked, this, &TimeBar::togglePlay);
    connect(m_rate, &QComboBox::activated, this, [this] {
        if (m_playback.isPlaying()) m_playback.play(m_rate->currentData().toDouble());
    });
    connect(m_loop, &QToolButton::clicked, this, [this](bool loops) {
        m_playback.setLoop(loops ? std::optional(m_tracks->timeWindow().timeRange()) : std::nullopt);
    });
    connect(&m_playback, &Playback::playingChanged, play, [play](bool playing) {
        play->setIcon(theme::icon(playing ? "pause" : "play"));
        play->setText(playing ? tr("Pause") : tr("Play"));
        play->setToolTip(play->text());
    });
}

void TimeBar::addJumps(QBoxLayout& row) {
    QToolButton* back = iconButton("previous", tr("Jump back"));
    QToolButton* on = iconButton("next", tr("Jump ahead"));
    m_landmark->setAccessibleName(tr("Where to jump"));
    m_landmark->setToolTip(plainTip(tr("Where the arrows jump to: a key is a scenery's or a DayClock's, and a change "
                                       "is one of the weather that is shown.")));
    m_landmark->addItems({tr("Sunrise"), tr("Sunset"), tr("Midnight"), tr("Key"), tr("Change")});
    m_seed->setToolTip(plainTip(tr("Another seed, from 0 to 9999, gives another run of the preset scheduler.")));
    m_seed->setPrefix(tr("Seed") + u' ');
    m_seed->setRange(0, 9999);
    for (QWidget* control : std::initializer_list<QWidget*>{back, m_landmark, on, m_seed}) row.addWidget(control);

    const auto jumpTo = [this](Direction direction) {
        jump(static_cast<Landmark>(m_landmark->currentIndex()), direction);
    };
    connect(back, &QToolButton::clicked, this, [=] { jumpTo(Direction::Back); });
    connect(on, &QToolButton::clicked, this, [=] { jumpTo(Direction::Forward); });
    connect(m_seed, &NumberBox::valueChanged, this,
            [this](double seed) { m_playback.setSeed(static_cast<std::uint64_t>(seed)); });
}

void TimeBar::addTime(QBoxLayout& row) {
    m_now->setCheckable(true);
    m_now->setToolTip(plainTip(tr("Follow now: run on this computer's clock, as the game does on its server's.")));
    m_offset->setToolTip(plainTip(tr("Seconds by which the server's clock is ahead of this computer's.")));
    m_offset->setRange(-1e8, 1e8);
    m_time->setToolTip(tr("Game time"));
    m_date->setToolTip(plainTip(tr("The date in the game, which places the sun and the moon.")));
    m_useAsStart->setToolTip(tr("Write this time and day into the file"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_now, m_time, m_realTime, m_date}) row.addWidget(control);
    // They take turns in one place, so that the button which swaps them stays under the pointer.
    auto* shared = new QGridLayout;
    row.addLayout(shared);
    for (QWidget* control : std::initializer_list<QWidget*>{m_offset, m_useAsStart}) {
        keepPlaceWhenHidden(*control);
        shared->addWidget(control, 0, 0);
    }

    const auto follow = [this] {
        m_playback.followNow(m_now->isChecked() ? std::optional<Milliseconds>(Seconds(m_offset->value()))
                                                : std::nullopt);
    };
    connect(m_now, &QToolButton::clicked, this, follow);
    connect(m_offset, &NumberBox::valueChanged, this, follow);
    connect(m_time, &HourField::edited, &m_playback, &Playback::scrubToHour);
    connect(m_realTime, &RealTimeField::edited, &m_playback, &Playback::seekTo);
    connect(m_date, &DateField::edited, this,
            [this](Date date) { m_playback.scrubTo(date + timeOfDay(m_playback.localTime())); });
    connect(m_useAsStart, &QPushButton::clicked, this, [this] {
        m_playback.pause();
        m_session.edit(tr("Use as start"),
                       [this](Document& document) { return document.setStart(m_playback.localTime()); });
    });
}

void TimeBar::addZoom(QBoxLayout& row) {
    static constexpr auto foldedKey = "timeline/folded";
    QToolButton* wider = iconButton("zoom-out", tr("Show more time"));
    QToolButton* closer = iconButton("zoom-in", tr("Show less time"));
    QToolButton* lanes = iconButton("lanes", tr("All lanes"));
    lanes->setCheckable(true);
    lanes->setChecked(true);
    lanes->setToolTip(plainTip(tr("All lanes. Without them, the picture has more room.")));
    m_story->setCheckable(true);
    m_story->setToolTip(plainTip(tr("Zoom to the keys. Click again for the whole day.")));
    for (QToolButton* button : {m_story, wider, closer, lanes}) row.addWidget(button);

    connect(m_story, &QToolButton::clicked, this, [this](bool showsStory) {
        if (showsStory)
            m_tracks->showStory();
        else
            m_tracks->showDay();
    });
    connect(m_tracks, &TrackView::timeWindowChanged, this, [this] { m_story->setChecked(m_tracks->showsStory()); });
    connect(wider, &QToolButton::clicked, this, [this] { m_tracks->zoom(2); });
    connect(closer, &QToolButton::clicked, this, [this] { m_tracks->zoom(0.5); });
    connect(lanes, &QToolButton::toggled, this, [this](bool all) {
        m_tracks->setFolded(!all);
        preferences::setValue(foldedKey, !all);
    });
    lanes->setChecked(!preferences::value(foldedKey).toBool());
}

void TimeBar::showRate(int rate) {
    m_rate->setCurrentIndex(m_rate->findData(rate));
}

void TimeBar::togglePlay() {
    if (m_playback.isPlaying()) return m_playback.pause();
    if (const std::optional<TimeRange> loop = m_playback.loop(); loop && !loop->holds(m_playback.worldTime()))
        m_playback.seekTo(loop->begin);
    m_playback.play(m_rate->currentData().toDouble());
}

void TimeBar::jump(Landmark landmark, Direction direction) {
    m_landmark->setCurrentIndex(static_cast<int>(landmark));
    if (landmark == Landmark::Key && scenery::takesKeys(m_session.document())) {
        if (!KeyEditor(m_session, m_playback).selectFromPlayhead(direction))
            emit remarked(tr("There is no key in that direction."));
        return;
    }
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    WeatherSourceId weatherSource = m_playback.weatherSource();
    // The file's own sky never changes, so the first weather that does is meant.
    if (const auto all = worldTimeline.changing();
        landmark == Landmark::Change && !all.empty() && weatherSource == WeatherSourceId())
        weatherSource = all.front();
    const std::optional<Instant> time =
        nearestLandmark(worldTimeline, weatherSource, landmark, m_playback.worldTime(), direction);
    if (!time)
        return emit remarked(landmark == Landmark::Key      ? tr("Only a scenery or a DayClock has keys.")
                             : landmark == Landmark::Change ? tr("The weather does not change in that direction.")
                                                            : tr("The sun does not cross the horizon within a year."));
    m_playback.pause();
    if (weatherSource != m_playback.weatherSource()) m_playback.setWeatherSource(weatherSource);
    m_playback.seekTo(*time);
}

void TimeBar::refresh() {
    const LocalTime now = m_playback.localTime();
    const DocumentContents& contents = m_session.contents();
    m_time->display(timeOfDay(now));
    m_date->display(dateOf(now));
    const std::optional<Whereabouts> inGame = m_playback.whereabouts({});
    const bool showsRealTime = inGame || m_playback.worldTimeline().world().followsRealTime();
    m_realTime->display(inGame ? inGame->realTime : m_playback.worldTime());
    // It leaves first and comes last: beside the controls that it replaces, it would widen the window.
    if (!showsRealTime) m_realTime->hide();
    // It holds the date too, and a laptop has no room for both.
    m_date->setVisible(!showsRealTime);
    m_seed->display(static_cast<double>(m_playback.seed()));
    m_seed->setVisible(presets::isAboutPresets(contents));
    for (QToolButton* button : {m_addKey, m_story})
        button->setVisible(scenery::takesKeys(m_session.document()) && !m_playback.live());
    m_loop->setChecked(m_playback.loop().has_value());
    m_now->setChecked(m_playback.isFollowingNow());
    m_offset->setVisible(m_playback.isFollowingNow());
    m_useAsStart->setVisible(m_session.contents().hasSky && !m_playback.isFollowingNow() && !m_playback.live());
    m_useAsStart->setEnabled(!m_playback.recalled() && (!m_playback.isAtStart() || contents.start.usesToday()));
    if (showsRealTime) m_realTime->show();
}

} // namespace welkin
