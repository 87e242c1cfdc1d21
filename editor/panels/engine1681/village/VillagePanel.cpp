#include "editor/panels/engine1681/village/VillagePanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/village/BackdropGroup.h"
#include "editor/panels/engine1681/village/LampGroup.h"
#include "editor/panels/engine1681/village/PictureRow.h"
#include "editor/panels/engine1681/village/ScriptsGroup.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/ValueRow.h"
#include "model/engine1681/objects/VillageEdit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>

namespace welkin {
namespace {

template <typename Change>
void changeControls(VillageSettings& village, Change change) {
    VillageSettings::Controls controls = village.controls();
    change(controls);
    village.setControls(controls);
}

} // namespace

VillagePanel::VillagePanel(Session& session, Playback& playback, PixelView& view)
    : m_session(session), m_playback(playback) {
    using On = ambient::PixelSwitches;
    add(makeWorldGroup());
    Group* effects =
        add(withSwitches(new Group(tr("Effects"), "effects"), 3,
                         {{&On::weather, tr("Weather"), tr("Rain, snow, ash and fog.")},
                          {&On::grade, tr("Grade"), tr("The tint over the whole picture.")},
                          {&On::night, tr("Night"), tr("The dark of the night, and the lights in it.")},
                          {&On::cave, tr("Cave"), tr("The dark inside the cave.")},
                          {&On::sway, tr("Sway"), tr("Trees, bushes and cloth in the wind.")},
                          {&On::vignette, tr("Vignette"), tr("The dark edge of the screen.")},
                          {&On::drift, tr("Drift"), tr("Leaves, seeds, embers and motes in the air.")},
                          {&On::birds, tr("Birds"), tr("Passing flocks, by day.")},
                          {&On::butterflies, tr("Butterflies"), tr("They fly by day.")},
                          {&On::fireflies, tr("Fireflies"), tr("They glow at night.")},
                          {&On::smoke, tr("Smoke"), tr("Smoke from the chimneys.")},
                          {&On::lightLayer, tr("Smooth light"), tr("The soft dark of a LightLayer, and its lights.")},
                          {&On::hud, tr("HUD"), tr("The clock in the corner.")}}));
    m_ownEffects = effects->add(hintLabel(tr("The game's own effects are on. Tick another to try it.")));
    add(withSwitches(
        new Group(tr("A player's settings"), "playerSettings"), 2,
        {{&On::reducedEffects, tr("Reduced effects"), tr("Halves the weather, and stops the sway and all life.")},
         {&On::batterySaver, tr("Battery saver"), tr("Leaves out the grade.")},
         {&On::fewerLights, tr("Fewer lights"), tr("Lamps colour the dark less. Their holes stay as wide.")},
         {&On::reducedFlashes, tr("Reduced flashes"), tr("Hides the pulse of low health.")}}));
    add(new BackdropGroup(session, playback));
    connect(add(new LampGroup(session, playback, view)), &LampGroup::placingStarted, this, [this] {
        // A lamp shows only in the dark.
        const ambient::PixelMoment now = m_playback.pixelMoment();
        const bool isAlwaysDark = now.isUnderground || (now.switches.lightLayer && !now.feeds.lightLayer);
        if (!now.isUnderground && !now.switches.lightLayer) m_playback.setSwitch(&On::night, true);
        if (!isAlwaysDark && now.day.night < 0.3) m_playback.scrubToHour(std::chrono::hours(23));
        emit villageWanted();
    });
    add(new ScriptsGroup(session));
    InSight::refresh(this, [this] { refresh(); })
        .after(&session.village(), &VillageSettings::changed)
        .after(&playback, &Playback::worldTimelineChanged)
        .after(&playback, &Playback::placeChanged);
    refresh();
}

Group* VillagePanel::makeWorldGroup() {
    auto* group = new Group(tr("World"), "village");
    auto* place = group->add(new Row(tr("Place"), tr("Whose weather, backdrop, grade and lamps are shown.")));
    place->add(m_place = choiceBox(tr("Place")), 1);
    place->addResetGap();
    m_wind = group->add(new ValueRow({.label = tr("Wind"),
                                      .meaning = tr("For the preview only. It moves the props and carries the life."),
                                      .limits = {0, 1},
                                      .step = 0.01}));
    auto* health = group->add(new ValueRow({.label = tr("Health"),
                                            .meaning = tr("Below 30% the edge of the screen pulses."),
                                            .suffix = tr(" %"),
                                            .limits = {0, 1},
                                            .step = 0.01,
                                            .decimals = 0,
                                            .shownPerUnit = 100}));
    health->display(1);
    m_wind->add(m_resetWind = resetButton());
    m_resetWind->setAccessibleName(tr("Back to the file's wind"));
    m_resetWind->setToolTip(plainTip(m_resetWind->accessibleName()));
    health->addResetGap();
    VillageSettings* village = &m_session.village();
    connect(m_place, &QComboBox::textActivated, this,
            [this](const QString& place) { emit placePicked(place.toStdString()); });
    connect(m_wind, &ValueRow::edited, this,
            [=](double wind) { changeControls(*village, [=](auto& now) { now.wind = wind; }); });
    connect(m_resetWind, &QToolButton::clicked, this,
            [=] { changeControls(*village, [](auto& now) { now.wind.reset(); }); });
    connect(health, &ValueRow::edited, this,
            [=](double left) { changeControls(*village, [=](auto& now) { now.health = left; }); });
    return group;
}

Group* VillagePanel::withSwitches(Group* group, int columns, const Switches& switches) {
    auto* grid = new QGridLayout(group->add(new QWidget));
    grid->setContentsMargins({});
    for (int index = 0; const auto& [member, label, tip] : switches) {
        auto* box = new QCheckBox(label);
        box->setToolTip(plainTip(tip));
        grid->addWidget(box, index / columns, index % columns);
        ++index;
        m_switches.emplace_back(member, box);
        connect(box, &QCheckBox::clicked, this, [this, which = member](bool on) { m_playback.setSwitch(which, on); });
    }
    return group;
}

void VillagePanel::offer(const QString& picture) {
    bool isSprite = false;
    if (sizeOfPicture(picture, largestSprite)) {
        QMessageBox box(QMessageBox::Question, tr("A picture"), tr("What is %1?").arg(QFileInfo(picture).fileName()),
                        QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.addButton(tr("A backdrop"), QMessageBox::AcceptRole);
        const QPushButton* sprite = box.addButton(tr("A sprite to sway"), QMessageBox::AcceptRole);
        if (box.exec() == QMessageBox::Cancel) return;
        isSprite = box.clickedButton() == sprite;
    }
    if (!bindPicture(m_session, isSprite ? ambient::spritePath() : ambient::backdropPath(m_playback.shownPlace()),
                     picture))
        return;
    emit villageWanted();
    if (isSprite) emit spriteTaken();
}

void VillagePanel::refresh() {
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    QStringList places;
    for (const std::string& place : worldTimeline.places()) places << fromUtf8(place);
    showChoices(*m_place, places, fromUtf8(m_playback.shownPlace()));
    m_place->parentWidget()->setHidden(places.isEmpty());
    const VillageSettings& village = m_session.village();
    const ambient::PixelMoment now = m_playback.pixelMoment();
    m_wind->display(now.air.wind);
    m_resetWind->setVisible(village.controls().wind.has_value());
    for (const auto& [which, box] : m_switches) box->setChecked(now.switches.*which);
    m_ownEffects->setVisible(worldTimeline.world().effects().makesEffects());
}

} // namespace welkin
