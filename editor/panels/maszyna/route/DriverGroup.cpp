#include "editor/panels/maszyna/route/DriverGroup.h"

#include "editor/core/Playback.h"
#include "editor/panels/maszyna/route/RouteWording.h"
#include "editor/panels/maszyna/route/TrainDriver.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"

#include <QCheckBox>

namespace welkin {
namespace {

QToolButton* driverButton(const QString& icon, const QString& name, const QString& tip) {
    QToolButton* button = iconButton(icon, name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(plainTip(tip));
    return button;
}

NumberBox* driverBox(const QString& name, const QString& meaning, const QString& suffix, Range range) {
    auto* box = new NumberBox(name, suffix, 0);
    box->setRange(range.low, range.high);
    box->setSingleStep(10);
    box->setToolTip(plainTip(withRange(meaning, range.low, range.high, suffix)));
    return box;
}

} // namespace

DriverGroup::DriverGroup(TrainDriver& driver, const Playback& playback)
    : Group(tr("Driver's view"), "driver"), m_driver(driver), m_playback(playback),
      m_ride(driverButton("play", tr("Ride"), tr("Ride along the track while the weather's story plays."))),
      m_hasTargets(new QCheckBox(tr("Signal and board ahead"))),
      m_distance(driverBox(tr("Distance to the signal"), tr("How far along the track the signal and the board stand."),
                           tr(" m"), {10, ground::farthestSighting})),
      m_signal(hintLabel()), m_board(hintLabel()) {
    QToolButton* stand =
        driverButton("game", tr("Stand on the track"), tr("Put the camera in a cab on the nearest track."));
    QToolButton* turn = iconButton("turn-round", tr("Turn round"));
    addBesideTitle(stand);
    addBesideTitle(turn);
    connect(stand, &QToolButton::clicked, &driver, &TrainDriver::stand);
    connect(turn, &QToolButton::clicked, &driver, &TrainDriver::turnRound);
    addRideRow();
    addTargetRow();
    add(m_signal);
    add(m_board);

    connect(&driver, &TrainDriver::changed, this, &DriverGroup::showState);
    // The figures cost more than a frame should, and could not be read at that pace.
    auto* due = new QTimer(this);
    due->setSingleShot(true);
    due->setInterval(std::chrono::milliseconds(120));
    connect(due, &QTimer::timeout, this, &DriverGroup::showSightings);
    const auto request = [due] {
        if (!due->isActive()) due->start();
    };
    InSight::refresh(this, request).after(&playback, &Playback::changed).after(&driver, &TrainDriver::changed);
    showState();
    showSightings();
}

void DriverGroup::addRow(QWidget* control, NumberBox* box) {
    auto* row = new QHBoxLayout(add(new QWidget));
    row->setContentsMargins({});
    row->addWidget(control);
    row->addStretch();
    row->addWidget(box);
}

void DriverGroup::addRideRow() {
    constexpr double usualSpeed = 80;
    constexpr double kilometresAnHour = 1 / 3.6;
    NumberBox* speed =
        driverBox(tr("Speed of the ride"), tr("The train's speed, in game time."), tr(" km/h"), {1, 400});
    connect(speed, &NumberBox::valueChanged, this,
            [this](double value) { m_driver.setSpeed(static_cast<MetresPerSecond>(value * kilometresAnHour)); });
    speed->setValue(usualSpeed);
    m_ride->setCheckable(true);
    connect(m_ride, &QToolButton::clicked, &m_driver, &TrainDriver::setRiding);
    addRow(m_ride, speed);
}

void DriverGroup::addTargetRow() {
    constexpr double usualDistance = 400;
    m_distance->display(usualDistance);
    m_hasTargets->setToolTip(plainTip(tr("Place a lit signal and a dark board beside the track.")));
    connect(m_hasTargets, &QCheckBox::clicked, this, &DriverGroup::placeTargets);
    connect(m_distance, &NumberBox::valueChanged, this, [this] {
        m_hasTargets->setChecked(true);
        placeTargets();
    });
    addRow(m_hasTargets, m_distance);
}

void DriverGroup::placeTargets() {
    m_driver.setTargetDistance(m_hasTargets->isChecked() ? std::optional(m_distance->value()) : std::nullopt);
}

void DriverGroup::showState() {
    setEnabled(m_driver.hasRails());
    m_ride->setChecked(m_driver.isRiding());
}

void DriverGroup::showSightings() {
    const auto show = [](QLabel& label, const QString& text, const char* role) {
        label.setText(text);
        setRole(label, role);
    };
    const std::optional<double> ahead = m_driver.targetsAhead();
    const std::shared_ptr<const ground::Ground> ground = m_playback.shownGround();
    if (!ahead || !ground) {
        show(*m_signal,
             m_hasTargets->isChecked() ? tr("Stand on a track to read from how far they are seen.")
                                       : tr("Place them to read from how far each is seen."),
             "hint");
        // A blank keeps the line's room, so that the map does not jump.
        show(*m_board, QStringLiteral(" "), "hint");
        return;
    }
    const Moment moment = m_playback.moment();
    const ground::Ride way = m_driver.wayAhead();
    const ground::Sightings seen = ground::sightingsOf(moment, way, *ahead);
    const SightTargets targets = ground::targetsAt(way, *ahead);
    const bool hidesSignal =
        seen.signal.isSeen && ground::isBehindTerrain(*ground, moment.camera.position, targets.signal);
    const bool hidesBoard =
        seen.board.isSeen && ground::isBehindTerrain(*ground, moment.camera.position, targets.board);
    show(*m_signal, RouteWording::signal(seen.signal, *ahead, hidesSignal),
         seen.signal.isSeen && !hidesSignal ? "good" : "warning");
    show(*m_board, RouteWording::board(seen.board, *ahead, hidesBoard, seen.isDark),
         seen.board.isSeen && !hidesBoard ? "good" : "warning");
}

} // namespace welkin
