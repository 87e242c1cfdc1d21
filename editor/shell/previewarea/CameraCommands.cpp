#include "editor/shell/previewarea/CameraCommands.h"

#include "editor/core/Playback.h"
#include "editor/shell/previewarea/Compass.h"
#include "editor/shell/previewarea/ViewBar.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/ground/Ground.h"
#include "model/viewing/moment/ShownGround.h"
#include "preview/sky/Viewpoints.h"
#include "preview/view/CameraControls.h"

#include <QMenu>

namespace welkin {

CameraCommands::CameraCommands(Playback& playback, ViewBar& bar)
    : QObject(&bar), m_playback(playback), m_bar(bar), m_compass(new Compass) {
    const QString moving =
        tr("Drag the picture to look around. The wheel zooms, W A S D move, and Page Up and Page Down rise and sink.");
    addOwnPlaces(moving);
    addSamplePlaces(moving);
    addCompass();
    m_showSample =
        bar.addSwitch(tr("Sample landscape"),
                      tr("Show this weather over Welkin's own landscape, and not the scenery's ground."), "landscape");
    connect(m_showSample, &QAction::triggered, this, [this](bool sample) {
        emit skyWanted();
        m_playback.setGroundChoice(sample ? GroundChoice::Sample : GroundChoice::Own);
    });
    connect(&playback, &Playback::changed, this, &CameraCommands::refresh);
    refresh();
}

void CameraCommands::offer(bool places, bool compass) {
    m_compass->setVisible(compass);
    m_bar.setShown(m_faceSun, compass);
    m_faceSun->setVisible(places || compass);
    if (std::exchange(m_offersPlaces, places) != places) refresh();
}

void CameraCommands::addSamplePlaces(const QString& tip) {
    const std::array viewpoints{
        std::pair(Viewpoint::Trackside, tr("Trackside")), std::pair(Viewpoint::Hilltop, tr("Hilltop")),
        std::pair(Viewpoint::Valley, tr("Valley")), std::pair(Viewpoint::AboveClouds, tr("Above the clouds"))};
    for (const auto& [viewpoint, name] : viewpoints) {
        QAction* action = m_samplePlaces.emplace_back(m_bar.addCommand(name, tip));
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(viewpoint)));
        connect(action, &QAction::triggered, this, [this, from = viewpoint] {
            emit skyWanted();
            m_playback.setGroundChoice(GroundChoice::Sample);
            const Moment moment = m_playback.moment();
            m_playback.setCamera(cameraAt(from, moment.conditions, moment.reference));
        });
    }
}

void CameraCommands::addOwnPlaces(const QString& tip) {
    QAction* start = m_bar.addCommand(tr("Game's start"), tip);
    start->setShortcut(Qt::CTRL | Qt::Key_0);
    connect(start, &QAction::triggered, this, [this] { goOnOwnGround(startingCamera(*m_playback.ground())); });

    auto* places = new QMenu(&m_bar);
    connect(places, &QMenu::aboutToShow, this, [this, places] { fillPlaces(*places); });
    QAction* jump =
        m_bar.addMenu(tr("Cameras and trains"), tr("Go to one of the scenery's cameras or trains."), places);

    QAction* above = m_bar.addCommand(tr("From above"), tip);
    connect(above, &QAction::triggered, this, [this] {
        m_playback.setGroundChoice(GroundChoice::Own);
        goOnOwnGround(lookingDownOn(m_playback.moment().camera, *m_playback.ground()));
    });
    m_ownPlaces = {start, jump, above};
}

void CameraCommands::addCompass() {
    m_bar.addWidget(m_compass);
    connect(m_compass, &Compass::turned, this, [this](Degrees azimuth) {
        emit skyWanted();
        Camera camera = m_playback.moment().camera;
        camera.azimuth = azimuth;
        m_playback.setCamera(withSensibleAngles(camera));
    });
    m_faceSun = m_bar.addCommand(tr("Face the sun"), tr("Face the sun"));
    m_faceSun->setIcon(theme::icon("sun", theme::dim));
    m_faceSun->setIconVisibleInMenu(false);
    connect(m_faceSun, &QAction::triggered, this, [this] {
        emit skyWanted();
        m_playback.setCamera(facingTheSun(m_playback.moment()));
    });
}

void CameraCommands::fillPlaces(QMenu& menu) {
    using Kind = ground::Viewpoint::Kind;
    menu.clear();
    const std::shared_ptr<const ground::Route> route = m_playback.ground() ? m_playback.ground()->route() : nullptr;
    if (!route) return;
    for (const Kind kind : {Kind::Camera, Kind::Train}) {
        if (!menu.isEmpty()) menu.addSeparator();
        for (const ground::Viewpoint& each : route->viewpoints) {
            if (each.kind != kind) continue;
            const QString name = (kind == Kind::Camera ? tr("Camera %1") : tr("Train %1")).arg(fromUtf8(each.name));
            menu.addAction(menuText(name), this, [this, camera = each.camera] { goOnOwnGround(camera); });
        }
    }
    if (menu.isEmpty()) menu.addAction(tr("This scenery has no camera and no train"))->setEnabled(false);
}

void CameraCommands::goOnOwnGround(const Camera& camera) {
    emit skyWanted();
    m_playback.setGroundChoice(GroundChoice::Own);
    if (m_playback.shownGround()) m_playback.setCamera(camera);
}

void CameraCommands::refresh() {
    const bool hasOwn = m_playback.ground() && isDrawable(*m_playback.ground()) && !m_playback.live();
    const bool showsOwn = m_playback.shownGround() != nullptr;
    // The menu keeps the places of both grounds, and the bar only those of the one that is shown.
    for (QAction* action : std::as_const(m_ownPlaces)) {
        action->setVisible(hasOwn);
        m_bar.setShown(action, showsOwn);
    }
    for (QAction* action : std::as_const(m_samplePlaces)) {
        action->setVisible(m_offersPlaces);
        m_bar.setShown(action, m_offersPlaces && !showsOwn);
    }
    m_showSample->setVisible(hasOwn);
    m_showSample->setChecked(!showsOwn);
    m_bar.setShown(m_showSample, hasOwn);

    const Moment moment = m_playback.moment();
    m_compass->display(moment.camera.azimuth, ephemerisAt(moment.time, moment.place).sun);
}

} // namespace welkin
