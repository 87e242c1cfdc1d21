#include "editor/panels/sky/weather/WeatherPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/AtmoGroup.h"
#include "editor/panels/sky/weather/AtmoInStepBox.h"
#include "editor/panels/sky/weather/ByHand.h"
#include "editor/panels/sky/weather/CloudsGroup.h"
#include "editor/panels/sky/weather/LegacyReadout.h"
#include "editor/panels/sky/weather/OriginTag.h"
#include "editor/panels/sky/weather/PresetBanner.h"
#include "editor/panels/sky/weather/Quantities.h"
#include "editor/panels/sky/weather/SiteGroup.h"
#include "editor/panels/sky/weather/WindDial.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "model/maszyna/Atmo.h"
#include "model/weather/Names.h"

#include <QButtonGroup>
#include <QScrollBar>

namespace welkin {

WeatherPanel::WeatherPanel(Session& session)
    : m_session(session), m_clouds(new CloudsGroup(session)), m_legacy(new LegacyReadout) {
    add(new PresetBanner(session, widget()));
    add(new AtmoGroup(session));
    add(new AtmoInStepBox(session, widget()));
    add(m_clouds);
    add(fieldGroup(tr("Air"), {Field::Visibility, Field::Haze, Field::Temperature}));
    add(fieldGroup(tr("Ground fog"), {Field::FogThickness, Field::FogVisibility, Field::FogNoise}));
    add(precipitationGroup());
    add(windGroup());
    add(fieldGroup(tr("World"), {Field::Elevation, Field::Seed}));
    add(new SiteGroup(session));
    add(new Group(tr("What the game goes by")))->add(m_legacy);
    Row::alignAll(this);
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void WeatherPanel::pointOutField(Field field) {
    ensureWidgetVisible(m_rows.at(field));
    m_rows.at(field)->setFocus();
}

void WeatherPanel::pointOutLayer(const CloudLayer& layer) {
    ensureWidgetVisible(m_clouds);
    m_clouds->pointOut(layer);
}

QSize WeatherPanel::minimumSizeHint() const {
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 120};
}

Group* WeatherPanel::fieldGroup(const QString& title, std::initializer_list<Field> fields) {
    auto* group = new Group(title);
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
    auto* group = new Group(tr("Precipitation"));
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
    auto* group = new Group(tr("Wind"));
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
    row->add(m_origins[field] = new OriginTag(m_session, name));
    connect(m_origins[field], &OriginTag::resetAsked, this, [this, field, name] {
        m_session.editSky(tr("Reset: %1").arg(name), [=](SkyTarget& target) { return target.resetField(field); });
    });
    return m_rows[field] = row;
}

void WeatherPanel::setField(Field field, float value) {
    m_session.changeWeather(Quantities::fullName(field),
                            [=](Conditions& wanted) { by_hand::set(wanted, field, value); });
}

void WeatherPanel::refresh() {
    const DocumentContents& contents = m_session.contents();
    const Conditions& conditions = contents.meant.conditions;
    for (const auto& [field, row] : m_values)
        row->display(valueOf(conditions, field).value_or(field == Field::Temperature ? contents.air() : 0));
    for (const auto& [field, tag] : m_origins) {
        const Origin& origin = contents.meant.originOf(field);
        tag->display(origin, origin.source == Source::Entry || !sameValue(conditions, Conditions(), field));
    }
    m_kinds->button(static_cast<int>(conditions.precipitation.kind))->setChecked(true);
    m_dial->display(conditions.cloudWind.direction);
    m_direction->display(conditions.cloudWind.direction);
    m_legacy->display(scenery::legacyOfAtmo(contents).value_or(legacyOf(conditions)),
                      scenery::atmoOf(contents).has_value(), scenery::atmoOf(contents).has_value());
}

} // namespace welkin
