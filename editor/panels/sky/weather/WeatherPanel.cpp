#include "editor/panels/sky/weather/WeatherPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/AtmoGroup.h"
#include "editor/panels/sky/weather/AtmoInStepBox.h"
#include "editor/panels/sky/weather/CloudRuler.h"
#include "editor/panels/sky/weather/CloudsGroup.h"
#include "editor/panels/sky/weather/GestureDefaults.h"
#include "editor/panels/sky/weather/LegacyKeyGroup.h"
#include "editor/panels/sky/weather/LegacyReadout.h"
#include "editor/panels/sky/weather/OriginTag.h"
#include "editor/panels/sky/weather/PresetBanner.h"
#include "editor/panels/sky/weather/Quantities.h"
#include "editor/panels/sky/weather/SiteGroup.h"
#include "editor/panels/sky/weather/WindDial.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/StockWidgets.h"
#include "model/maszyna/Atmo.h"
#include "model/section/Entry.h"
#include "model/weather/Names.h"

#include <QButtonGroup>
#include <QScrollBar>

namespace welkin {

WeatherPanel::WeatherPanel(Session& session, const Playback& playback)
    : m_session(session), m_clouds(new CloudsGroup(session)), m_legacy(new LegacyReadout) {
    add(new PresetBanner(session, widget()));
    add(new AtmoGroup(session));
    add(new LegacyKeyGroup(session, playback, widget()));
    // Down to the visibility, they fit a laptop's screen.
    m_groups = {
        m_clouds,
        precipitationGroup(),
        withFields(new Group(tr("Ground fog"), "fog"), {Field::FogThickness, Field::FogVisibility, Field::FogNoise}),
        withFields(new Group(tr("Air"), "air"), {Field::Visibility, Field::Haze, Field::Temperature}),
        windGroup(),
        withFields(new Group(tr("World"), "world"), {Field::Elevation, Field::Seed})};
    for (Group* group : m_groups) add(group);
    add(new SiteGroup(session));
    add(new Group(tr("Older figures that the game still uses"), "olderFigures"))->add(m_legacy);
    add(new AtmoInStepBox(session, widget()));
    Row::alignAll(this);
    connect(m_clouds, &CloudsGroup::resetAsked, this,
            [&session, &playback] { KeyEditor(session, playback).resetClouds(); });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void WeatherPanel::pointOutField(Field field) {
    Group::unfoldAround(*m_rows.at(field));
    ensureWidgetVisible(m_rows.at(field));
    m_rows.at(field)->setFocus();
}

void WeatherPanel::pointOutLayer(const CloudLayer& layer) {
    Group::unfoldAround(*m_clouds->findChild<CloudRuler*>());
    ensureWidgetVisible(m_clouds);
    m_clouds->pointOut(layer);
}

QSize WeatherPanel::minimumSizeHint() const {
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 120};
}

Group* WeatherPanel::withFields(Group* group, std::initializer_list<Field> fields) {
    for (const Field field : fields) group->add(valueRow(field));
    return group;
}

Group* WeatherPanel::precipitationGroup() {
    const Quantity kind = Quantities::of(Field::PrecipitationKind);
    auto* row = new Row(kind.label, kind.meaning);
    m_kinds = new QButtonGroup(this);
    for (const auto each :
         {PrecipitationKind::None, PrecipitationKind::Rain, PrecipitationKind::Snow, PrecipitationKind::Auto}) {
        QToolButton* button = segmentButton(precipitationName(each));
        m_kinds->addButton(button, static_cast<int>(each));
        row->add(button, 1);
    }
    connect(m_kinds, &QButtonGroup::idClicked, this,
            [this](int id) { setField(Field::PrecipitationKind, static_cast<float>(id)); });
    auto* group = new Group(tr("Precipitation"), "precipitation");
    group->add(tagged(row, Field::PrecipitationKind));
    group->add(valueRow(Field::PrecipitationIntensity));
    return group;
}

Group* WeatherPanel::windGroup() {
    const Quantity direction = Quantities::of(Field::WindDirection);
    m_dial = new WindDial;
    m_direction = new NumberBox(Quantities::fullName(Field::WindDirection), direction.suffix, 1);
    m_direction->setRange(direction.limits.low, direction.limits.high);
    m_direction->setWrapping(true);
    auto* row = new Row(direction.label,
                        withRange(direction.meaning, direction.limits.low, direction.limits.high, direction.suffix));
    row->add(new QWidget, 1);
    row->add(m_dial);
    row->add(new QWidget, 1);
    row->add(m_direction);
    m_session.followDrags(m_dial);
    const auto turn = [this](float degrees) { setField(Field::WindDirection, degrees); };
    connect(m_dial, &WindDial::edited, this, turn);
    connect(m_direction, &NumberBox::valueChanged, this, turn);
    auto* group = new Group(tr("Wind"), "wind");
    group->add(tagged(row, Field::WindDirection));
    group->add(valueRow(Field::WindSpeed));
    return group;
}

ValueRow* WeatherPanel::valueRow(Field field) {
    auto* row = m_values[field] = new ValueRow(Quantities::of(field));
    m_session.followDrags(row);
    connect(row, &ValueRow::edited, this, [this, field](float value) { setField(field, value); });
    tagged(row, field);
    return row;
}

Row* WeatherPanel::tagged(Row* row, Field field) {
    const QString name = Quantities::fullName(field);
    row->setAccessibleName(name);
    row->setNameInFile(fromUtf8(section::traits(section::keywordOf(field)).name));
    row->add(m_origins[field] = new OriginTag(m_session, name));
    connect(m_origins[field], &OriginTag::resetAsked, this, [this, field, name] {
        m_session.editSky(tr("Reset: %1").arg(name), [=](EditableSky& target) { return target.resetField(field); });
    });
    return m_rows[field] = row;
}

void WeatherPanel::setField(Field field, float value) {
    m_session.changeWeather(Quantities::fullName(field),
                            [=](Conditions& wanted) { gesture_defaults::set(wanted, field, value); });
}

void WeatherPanel::refresh() {
    const DocumentContents& contents = m_session.contents();
    const scenery::WeatherKey* key = m_session.selectedKey();
    const Sky& sky = m_session.sky();
    const Conditions& conditions = sky.conditions;
    for (Group* group : m_groups) group->setEnabled(!key || !key->isLegacy);
    // The ground cannot move while the game runs.
    m_rows.at(Field::Elevation)->setEnabled(key == nullptr);
    for (const auto& [field, row] : m_values) {
        row->display(valueOf(conditions, field).value_or(field == Field::Temperature ? contents.air() : 0));
        setRole(*row->findChild<Slider*>(), key && !key->states(field) ? "asBefore" : "");
    }
    for (const auto& [field, tag] : m_origins) {
        const Origin& origin = sky.originOf(field);
        tag->display(origin, key || origin.source == Source::Entry || !sameValue(conditions, Conditions(), field));
    }
    m_kinds->button(static_cast<int>(conditions.precipitation.kind))->setChecked(true);
    m_dial->display(conditions.cloudWind.direction);
    m_direction->display(conditions.cloudWind.direction);
    const std::optional<Legacy> ofAtmo = key ? std::nullopt : scenery::legacyOfAtmo(contents);
    Legacy legacy = ofAtmo.value_or(legacyOf(conditions));
    if (key && !key->adds) legacy = {key->overcast.value_or(legacy.overcast), key->fogRange.value_or(legacy.fogRange)};
    m_legacy->display(legacy, ofAtmo || (key && key->overcast), ofAtmo || (key && key->fogRange));
}

} // namespace welkin
