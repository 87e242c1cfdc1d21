#include "editor/panels/engine1681/village/VillagePanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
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
    add(makeSwitchGroup(tr("Effects"), 3,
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
                         {&On::hud, tr("HUD"), tr("The clock in the corner.")}}));
    add(makeSwitchGroup(
        tr("A player's settings"), 2,
        {{&On::reducedEffects, tr("Reduced effects"), tr("Halves the weather, and stops the sway and all life.")},
         {&On::batterySaver, tr("Battery saver"), tr("Leaves out the grade.")},
         {&On::fewerLights, tr("Fewer lights"), tr("Lamps colour the dark less. Their holes stay as wide.")},
         {&On::reducedFlashes, tr("Reduced flashes"), tr("Hides the pulse of low health.")}}));
    add(makeBackdropGroup());
    connect(add(new LampGroup(session, view)), &LampGroup::placingStarted, this, [this] {
        // By day a lamp does not show.
        if (m_playback.pixelMoment().day.night < 0.3) m_playback.scrubToHour(std::chrono::hours(23));
        emit villageWanted();
    });
    add(new ScriptsGroup(session));
    InSight::refresh(this, [this] { refresh(); })
        .after(&session.village(), &VillageSettings::changed)
        .after(&playback, &Playback::worldTimelineChanged);
    refresh();
}

Group* VillagePanel::makeWorldGroup() {
    auto* group = new Group(tr("World"));
    auto* place = group->add(new Row(tr("Place"), tr("Whose weather the table rolls.")));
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

Group* VillagePanel::makeSwitchGroup(const QString& title, int columns, const Switches& switches) {
    auto* group = new Group(title);
    auto* grid = new QGridLayout(group->add(new QWidget));
    grid->setContentsMargins({});
    for (int index = 0; const auto& [member, label, tip] : switches) {
        auto* box = new QCheckBox(label);
        box->setToolTip(plainTip(tip));
        box->setChecked(ambient::PixelSwitches().*member);
        grid->addWidget(box, index / columns, index % columns);
        ++index;
        connect(box, &QCheckBox::toggled, this, [this, which = member](bool on) {
            changeControls(m_session.village(), [=](VillageSettings::Controls& now) { now.switches.*which = on; });
        });
    }
    return group;
}

Group* VillagePanel::makeBackdropGroup() {
    auto* group = new Group(tr("Your own backdrop"));
    group->add(
        new PictureRow(m_session, tr("Backdrop"),
                       tr("A picture of your game to take the village's place. It can be dropped on the window too."),
                       ambient::backdropPath()));
    m_smooth = group->add(new QCheckBox(tr("Smooth art")));
    m_smooth->setToolTip(plainTip(tr("Smooth art is scaled freely, to fill the view. Pixel art gets a whole zoom.")));
    connect(m_smooth, &QCheckBox::clicked, this, [this](bool smooth) {
        m_session.edit(tr("Smooth art"), [=](Document& document) { return ambient::setSmoothArt(document, smooth); });
    });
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
    if (!bindPicture(m_session, isSprite ? ambient::spritePath() : ambient::backdropPath(), picture)) return;
    emit villageWanted();
    if (isSprite) emit spriteTaken();
}

void VillagePanel::refresh() {
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    QStringList places;
    for (const std::string& place : worldTimeline.places()) places << fromUtf8(place);
    showChoices(*m_place, places, fromUtf8(worldTimeline.chosenPlace().value_or(WeatherSourceId()).name));
    m_place->parentWidget()->setHidden(places.isEmpty());
    const VillageSettings& village = m_session.village();
    m_wind->display(m_playback.pixelMoment().air.wind);
    m_resetWind->setVisible(village.controls().wind.has_value());
    m_smooth->setChecked(village.art().art.smooth);
    m_smooth->setEnabled(village.art().art.backdrop.pixels != nullptr);
}

} // namespace welkin
