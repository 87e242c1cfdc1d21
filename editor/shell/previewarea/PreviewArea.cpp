#include "editor/shell/previewarea/PreviewArea.h"

#include "editor/core/Session.h"
#include "editor/panels/looks/WeatherCommands.h"
#include "editor/panels/qa/compare/ChangesList.h"
#include "editor/panels/qa/compare/CompareBar.h"
#include "editor/shell/previewarea/CameraCommands.h"
#include "editor/shell/previewarea/GroundProgress.h"
#include "editor/shell/previewarea/Pane.h"
#include "editor/shell/previewarea/PaneLayout.h"
#include "editor/shell/previewarea/SharedConstantButton.h"
#include "editor/shell/previewarea/ViewBar.h"
#include "editor/shell/timeline/TimeBar.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/shell/window/PanelInfo.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Toast.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/viewing/moment/ShownGround.h"
#include "model/viewing/timeline/KeyWording.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"
#include "model/weather/Names.h"
#include "preview/widgets/PixelView.h"
#include "preview/widgets/SkyView.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>

namespace welkin {

PreviewArea::PreviewArea(Session& session, Playback& playback, RenderThread& renderThread)
    : m_session(session), m_playback(playback), m_comparison(session, playback),
      m_pictureArea(new PaneLayout(renderThread)), m_compareBar(new CompareBar(m_comparison, session, playback)),
      m_timeBar(new TimeBar(session, playback)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    fillViewBar();
    addPreviewChoices();
    rows->addWidget(m_viewBar);
    rows->addWidget(m_compareBar);
    auto* pictureRow = new QHBoxLayout;
    pictureRow->addWidget(m_pictureArea, 1);
    pictureRow->addWidget(new ChangesList(m_comparison, session, playback));
    rows->addLayout(pictureRow, 1);
    rows->addWidget(m_timeBar);
    m_compareBar->hide();
    // The window's messages lie over the picture, whenever that shows.
    new Toast(this);
    setFocusProxy(m_pictureArea);

    auto* play = new QAction(tr("&Play or Pause"), this);
    play->setShortcut(Qt::Key_F5);
    m_viewActions << play;
    connect(play, &QAction::triggered, m_timeBar, &TimeBar::togglePlay);
    connect(m_timeBar, &TimeBar::remarked, this, [this](const QString& message) { say(message); });
    const auto connectPane = [this, &playback](Pane& pane) {
        connect(&pane.village(), &PixelView::failed, this, [this](const QString& why) { say(why, Severity::Error); });
        connect(&pane.sky(), &SkyView::cameraChanged, &playback, &Playback::setCamera);
    };
    connectPane(m_pictureArea->mainPane());
    connect(m_pictureArea, &PaneLayout::otherPaneMade, this, connectPane);
    connect(m_pictureArea, &PaneLayout::leaveClicked, this, [this] { m_playback.recall(std::nullopt); });
    connect(m_pictureArea, &PaneLayout::useWeatherClicked, this,
            [&session, &playback] { WeatherCommands::useRecalled(session, playback); });
    connect(&village(), &PixelView::frameShown, this, &PreviewArea::feedOtherVillage);
    connect(m_compareBar, &CompareBar::changed, this, &PreviewArea::feedViews);
    connect(&m_comparison, &Comparison::viewWanted, this, [this](View view) { showVillage(view == View::Village); });
    connect(&m_comparison, &Comparison::readingWanted, this,
            [this](ReadingMode reading) { m_asGame->setChecked(reading == ReadingMode::AsGame); });
    connect(&playback, &Playback::changed, this, &PreviewArea::feedViews);
    connect(&session, &Session::replaced, this, &PreviewArea::turnToDocument);
    connect(&session, &Session::remarked, this, [this, &session](const Diagnostic& remark) {
        say(messageOf(remark), severityOf(remark.code));
        offerChangeEverywhere(session, remark, Toast::of(*this));
        if (remark.code == EditCode::TextIsBroken || remark.code == EventCode::ClockIsCurrent)
            session.pointAt(remark.span);
    });
    turnToDocument();
    feedViews();
}

void PreviewArea::turnToDocument() {
    m_showVillage->setChecked(!m_session.contents().hasSky);
    m_asGame->setEnabled(m_session.contents().hasSky);
    m_pictureArea->setTakesWeather(m_session.contents().hasSky);
}

/// The bar has what this kind of file needs. The other game's preview is in the View menu.
void PreviewArea::offerWhatApplies() {
    const Situation file = Situation::of(Workspace::Design, m_session.current());
    const bool isRailway = file.railway() && !m_playback.live();
    const bool hasBothPreviews = file.sky && (file.ambient() || file.objects || file.village);
    const bool showsOtherPreview = showsVillage() == file.sky;
    m_cameras->offer(isRailway, !showsVillage());
    m_viewBar->setShown(m_showVillage, hasBothPreviews || showsOtherPreview);
    m_markers->setVisible(file.sky || !showsVillage());
    m_asGame->setVisible(isRailway || m_asGame->isChecked());
    for (const QAction* action : {m_markers, m_asGame})
        m_viewBar->setShown(action, action->isVisible() && (isRailway || action->isChecked()));
}

PixelView& PreviewArea::village() const {
    return m_pictureArea->mainPane().village();
}

void PreviewArea::showVillage(bool village) {
    m_showVillage->setChecked(village);
}

bool PreviewArea::showsVillage() const {
    return m_showVillage->isChecked();
}

void PreviewArea::showProgressOf(GroundLoading& loading) {
    new GroundProgress(loading, m_pictureArea);
}

void PreviewArea::showRate(int rate) {
    m_timeBar->showRate(rate);
}

void PreviewArea::setPictureOnly(bool pictureOnly) {
    // Its switch goes with the bar.
    if (pictureOnly) m_compare->setChecked(false);
    m_viewBar->setVisible(!pictureOnly);
    m_timeBar->setVisible(!pictureOnly);
    m_pictureArea->setMinimumSize(pictureOnly ? QSize(240, 135) : QSize(0, 0));
    // Behind the start page Qt would put this off, and the panels would widen the window for the timeline's sake.
    layout()->activate();
}

Shot PreviewArea::shot() const {
    if (const Recalled* recalled = m_playback.recalled())
        return m_playback.shot(recalled->shot.sky() ? View::Sky : View::Village, {});
    QSize size = m_pictureArea->pictureSize().expandedTo({1, 1});
    if (std::max(size.width(), size.height()) > Shot::maxSide)
        size.scale(Shot::maxSide, Shot::maxSide, Qt::KeepAspectRatio);
    const Playback::Variation variation = compares() ? m_comparison.right().variation : Playback::Variation();
    Shot shot = m_showVillage->isChecked() ? Shot{village().moment()} : m_playback.shot(View::Sky, variation);
    shot.size = size;
    shot.whereabouts = m_playback.whereabouts(variation);
    return shot;
}

TimeRange PreviewArea::markedRange() const {
    return m_playback.loop().value_or(m_timeBar->tracks().timeWindow().timeRange());
}

bool PreviewArea::isInTimeline(const QWidget* widget) const {
    return m_timeBar->isAncestorOf(widget);
}

void PreviewArea::say(const QString& message, Severity severity) {
    Toast::of(*this).say(message, severity);
}

bool PreviewArea::compares() const {
    return m_compare->isChecked() && !m_playback.recalled();
}

void PreviewArea::feedViews() {
    const Recalled* recalled = m_playback.recalled();
    if (recalled) m_showVillage->setChecked(recalled->shot.village() != nullptr);
    const bool showsVillage = m_showVillage->isChecked();
    const Comparison::Side right = compares() ? m_comparison.right() : Comparison::Side();
    const auto pace =
        m_playback.live() || m_playback.isFollowingNow() ? SkyView::Pace::Gradual : SkyView::Pace::Immediate;
    const Shot sky = m_playback.shot(View::Sky, right.variation);
    Pane& pane = m_pictureArea->mainPane();
    if (showsVillage) {
        pane.village().setMoment(m_playback.pixelMoment(right.variation));
        pane.village().setStill(recalled ? std::optional(*recalled->shot.village()) : std::nullopt);
    } else {
        pane.sky().setMoment(*sky.sky(), pace, sky.ground);
    }
    pane.setShowsVillage(showsVillage);
    pane.setCaveat(showsVillage ? pictureCaveat(sky.sky()->conditions) : pictureCaveat(sky));
    m_markers->setEnabled(!showsVillage);
    offerWhatApplies();
    m_pictureArea->setFrame(recalled ? std::optional(recalled->shot.size) : std::nullopt);
    showSource();
    if (!compares()) return m_pictureArea->arrange(PaneLayout::Arrangement::Alone);

    const Comparison::Side left = m_comparison.left();
    const Shot otherSky = m_comparison.shotOf(left, View::Sky);
    if (showsVillage)
        feedOtherVillage();
    else
        m_pictureArea->otherPane().sky().setMoment(*otherSky.sky(), pace, otherSky.ground);
    m_pictureArea->otherPane().setShowsVillage(showsVillage);
    m_pictureArea->otherPane().setCaveat(showsVillage ? pictureCaveat(otherSky.sky()->conditions)
                                                      : pictureCaveat(otherSky));
    m_pictureArea->arrange(m_compareBar->wipes() ? PaneLayout::Arrangement::Wipe : PaneLayout::Arrangement::SideBySide,
                           left.name, right.name);
}

void PreviewArea::feedOtherVillage() {
    if (!compares()) return;
    // The same leaves and the same hero on both sides, so that only what is compared differs.
    ambient::PixelMoment other = *m_comparison.shotOf(m_comparison.left(), View::Village).village();
    other.time = village().moment().time;
    other.hero = village().moment().hero;
    other.camera = village().moment().camera;
    m_pictureArea->otherPane().village().setStill(other);
}

void PreviewArea::showSource() {
    if (const LiveSky* live = m_playback.live())
        return m_pictureArea->setSource((live->isPresent ? tr("Live: %1") : tr("Not live: %1")).arg(live->name),
                                        live->isPresent ? theme::green : theme::amber);
    if (const Recalled* recalled = m_playback.recalled()) {
        QStringList parts{recalled->name.isEmpty() ? tr("Saved Moment: pasted")
                                                   : tr("Saved Moment: %1").arg(recalled->name)};
        if (const std::optional<Whereabouts>& taken = recalled->shot.whereabouts)
            parts << excerptOf(taken->place) << utcText(taken->realTime);
        parts.removeAll(QString());
        return m_pictureArea->setSource(parts.join(u", "), theme::amber);
    }
    const QString local = m_playback.isFollowingNow() ? tr("Your file, following now") : tr("Your file");
    if (m_playback.isTrying()) return m_pictureArea->setSource(tr("%1: %2").arg(local, tr("trying a change")), {});
    if (const std::optional<Seconds> time = m_playback.setOffAt()) {
        const QString hour = KeyWording::clock(m_playback.worldTimeline().localStart(), *time);
        return m_pictureArea->setSource(tr("As if the selected event ran at %1").arg(hour), theme::amber);
    }
    const WeatherSourceId weatherSource = m_playback.weatherSource();
    // A scenery's events are part of its own weather.
    const bool isPlain = weatherSource == WeatherSourceId() || weatherSource.kind == WeatherSourceId::Kind::Cells ||
                         weatherSourceName(weatherSource).isEmpty() || compares();
    m_pictureArea->setSource(isPlain ? local : tr("%1: %2").arg(local, weatherSourceName(weatherSource)), {});
}

void PreviewArea::fillViewBar() {
    ViewBar* bar = m_viewBar = new ViewBar;
    m_cameras = new CameraCommands(m_playback, *bar);
    connect(m_cameras, &CameraCommands::skyWanted, this, [this] { showVillage(false); });
    m_showVillage = bar->addSwitch(
        tr("Village"), tr("Show this weather in a pixel-art village, where the arrow keys walk the hero."), "village");
    connect(m_showVillage, &QAction::toggled, this, [this](bool showsVillage) {
        // A saved Moment is of one view only.
        if (m_playback.recalled() && showsVillage != (m_playback.recalled()->shot.village() != nullptr))
            m_playback.recall(std::nullopt);
        feedViews();
    });
    m_markers = bar->addSwitch(tr("Distance markers"),
                               tr("Dark boards at known distances show what a visibility means."), "markers");
    m_markers->setChecked(m_playback.viewOptions().distanceMarkers);
    connect(m_markers, &QAction::toggled, this, [this](bool shown) {
        ViewOptions options = m_playback.viewOptions();
        options.distanceMarkers = shown;
        m_playback.setViewOptions(options);
    });
    m_asGame = bar->addSwitch(
        tr("As the game reads it"),
        tr("Show the weather that the game makes of this text, where that is not what was meant."), "game");
    m_asGame->setChecked(m_playback.reading() == ReadingMode::AsGame);
    connect(m_asGame, &QAction::toggled, this,
            [this](bool asGame) { m_playback.setReading(asGame ? ReadingMode::AsGame : ReadingMode::Meant); });
    m_compare =
        bar->addSwitch(tr("Compare"), tr("Set a second picture beside this one, or wipe between the two."), "compare");
    m_compare->setShortcut(Qt::CTRL | Qt::Key_K);
    connect(m_compare, &QAction::toggled, this, [this](bool compare) {
        m_compareBar->setOn(compare);
        feedViews();
    });
    m_viewActions = bar->findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    m_viewActions.removeOne(m_showVillage);
}

void PreviewArea::addPreviewChoices() {
    auto* choices = new QActionGroup(this);
    for (const bool village : {false, true}) {
        QAction* action = choices->addAction(village ? tr("Preview in Pixel Art") : tr("Preview in 3D"));
        action->setCheckable(true);
        action->setChecked(!village);
        connect(action, &QAction::triggered, this, [=, this] { showVillage(village); });
        connect(m_showVillage, &QAction::toggled, action, [=](bool shown) { action->setChecked(shown == village); });
    }
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_viewActions = choices->actions() << separator << m_viewActions;
}

} // namespace welkin
