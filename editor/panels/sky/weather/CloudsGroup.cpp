#include "editor/panels/sky/weather/CloudsGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/CloudRuler.h"
#include "editor/panels/sky/weather/GenusPicker.h"
#include "editor/panels/sky/weather/GestureDefaults.h"
#include "editor/panels/sky/weather/OktaBar.h"
#include "editor/panels/sky/weather/OriginTag.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/ValueRow.h"
#include "model/weather/Names.h"

namespace welkin {
namespace {

constexpr double thinnestCover = 0.01;

} // namespace

template <typename Widget>
void CloudsGroup::followDrags(const Widget* widget) {
    m_session.followDrags(widget);
    connect(widget, &Widget::dragStarted, this, [this] { m_dragged = m_selected; });
    connect(widget, &Widget::dragFinished, this, [this] {
        m_dragged.reset();
        refresh();
    });
}

CloudsGroup::CloudsGroup(Session& session)
    : Group(tr("Clouds"), "clouds"), m_session(session), m_add(iconButton("add", tr("Add layer"))),
      m_originInKey(new OriginTag(session, tr("Clouds"))), m_ruler(add(new CloudRuler)) {
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addBesideTitle(m_add);
    addBesideTitle(m_originInKey);
    addLayerRows();

    followDrags(m_ruler);
    connect(m_originInKey, &OriginTag::resetAsked, this, &CloudsGroup::resetAsked);
    connect(m_add, &QToolButton::clicked, this, &CloudsGroup::pickNewLayer);
    connect(m_ruler, &CloudRuler::selected, this, &CloudsGroup::select);
    connect(m_ruler, &CloudRuler::removalAsked, this, &CloudsGroup::removeLayer);
    connect(m_ruler, &CloudRuler::edited, this, [this](const CloudLayer& moved) {
        changeLayer(tr("Move layer"), [&](CloudLayer& layer) { layer = moved; });
    });
    connect(m_ruler, &CloudRuler::additionAsked, this,
            [this](Metres base) { addLayer(gesture_defaults::newLayerAt(base)); });
    connect(&session, &Session::replaced, this, [this] { m_selected = 0; });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void CloudsGroup::addLayerRows() {
    m_layerRows = add(new QWidget);
    auto* rows = new QVBoxLayout(m_layerRows);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->setSpacing(3);

    auto* genusRow = new Row(tr("Genus"));
    m_genus = new QPushButton;
    m_genus->setAccessibleName(tr("Genus"));
    m_genus->setIconSize({35, 22});
    setRole(*m_genus, "picture");
    m_origin = new OriginTag(m_session, tr("the layer's heights and density"));
    QToolButton* remove = iconButton("remove", tr("Remove layer"));
    genusRow->add(m_genus, 1);
    genusRow->add(remove);
    genusRow->add(m_origin);
    rows->addWidget(genusRow);
    connect(remove, &QToolButton::clicked, this, &CloudsGroup::removeLayer);
    connect(m_genus, &QPushButton::clicked, this, [this] {
        connect(new GenusPicker(m_genus, m_pictured), &GenusPicker::picked, this, [this](Genus genus) {
            changeLayer(tr("Genus"), [=](CloudLayer& layer) { layer = gesture_defaults::turnedInto(layer, genus); });
        });
    });
    connect(m_origin, &OriginTag::resetAsked, this, [this] {
        changeLayer(tr("Reset layer"), [](CloudLayer& layer) { layer = typicalLayer(layer.genus, layer.coverage); });
    });

    auto* coverRow = new Row(tr("Cover"), withRange(tr("How many eighths of the sky the layer hides."), thinnestCover,
                                                    oktaRange.high, tr(" oktas")));
    m_cover = new OktaBar;
    m_oktas = new NumberBox(tr("Cover"), tr(" oktas"), 2);
    m_oktas->setRange(thinnestCover, oktaRange.high);
    coverRow->add(m_cover, 1);
    coverRow->add(m_oktas);
    rows->addWidget(coverRow);
    const auto setCover = [this](double oktas) {
        changeLayer(tr("Cover"), [=](CloudLayer& layer) { layer.coverage = static_cast<float>(oktas / 8); });
    };
    followDrags(m_cover);
    connect(m_cover, &OktaBar::edited, this, setCover);
    connect(m_oktas, &NumberBox::valueChanged, this, setCover);

    m_figures = new Group(tr("Heights and density"), "layerFigures", Starts::Folded);
    rows->addWidget(m_figures);
    constexpr auto square = Quantity::Scale::Square;
    m_base = addLayerRow(new ValueRow({tr("Base"), tr("The height of the layer's underside. The top moves with it."),
                                       tr(" m"), baseRange, baseRange, square, 10, 0}),
                         tr("Move layer"), [](CloudLayer& layer, float base) { layer = withBase(layer, base); });
    m_top = addLayerRow(new ValueRow({tr("Top"), tr("The height that the tallest clouds reach."), tr(" m"), topRange(0),
                                      topRange(0), square, 10, 0}),
                        tr("Layer's top"),
                        [](CloudLayer& layer, float top) { layer.top = topRange(layer.base).clamp(top); });
    m_density = addLayerRow(new ValueRow({tr("Density"), tr("Multiplies the density typical of the genus."), tr(" ×"),
                                          densityRange, densityRange, Quantity::Scale::Linear, 0.05}),
                            tr("Density"), [](CloudLayer& layer, float density) { layer.density = density; });
}

ValueRow* CloudsGroup::addLayerRow(ValueRow* row, const QString& stepName, void (*change)(CloudLayer&, float)) {
    m_figures->add(row);
    followDrags(row);
    connect(row, &ValueRow::edited, this, [=, this](double value) {
        changeLayer(stepName, [=](CloudLayer& layer) { change(layer, static_cast<float>(value)); });
    });
    return row;
}

void CloudsGroup::refresh() {
    if (m_selected >= layers().size()) m_selected = layers().empty() ? 0 : layers().size() - 1;
    m_ruler->display(m_session.sky().conditions, m_selected);
    const scenery::WeatherKey* key = m_session.selectedKey();
    m_origin->setVisible(key == nullptr);
    m_originInKey->setVisible(key != nullptr);
    if (key) m_originInKey->display({key->cloudsSource, key->span, key->span}, true);
    m_layerRows->setVisible(!layers().empty());
    if (layers().empty()) return;
    const CloudLayer& layer = layers()[m_selected];
    if (std::exchange(m_pictured, layer.genus) != layer.genus) {
        m_genus->setIcon(genusPicture(layer.genus));
        m_genus->setText(u' ' + genusName(layer.genus));
        m_genus->setAccessibleDescription(genusName(layer.genus));
        m_genus->setToolTip(genusDescription(layer.genus));
    }
    m_origin->display(m_session.sky().layerOrigins[m_selected],
                      !sameLayer(layer, typicalLayer(layer.genus, layer.coverage)));
    m_cover->display(layer.coverage * 8);
    m_oktas->setSuffix(layer.coverage * 8 == 1 ? tr(" okta") : tr(" oktas"));
    m_oktas->display(layer.coverage * 8);
    m_base->display(layer.base);
    m_top->display(layer.top);
    m_density->display(layer.density);
}

void CloudsGroup::select(std::size_t index) {
    m_selected = index;
    refresh();
}

void CloudsGroup::pointOut(const CloudLayer& layer) {
    const auto unlikeness = [&](const CloudLayer& other) {
        return std::tuple(!sameLayer(other, layer), other.genus != layer.genus, std::abs(other.base - layer.base));
    };
    select(std::ranges::min_element(layers(), {}, unlikeness) - layers().begin());
}

void CloudsGroup::changeLayer(const QString& stepName, const std::function<void(CloudLayer&)>& change) {
    CloudLayer changed;
    const bool done = m_session.changeWeather(stepName, [&](Conditions& wanted) {
        const std::size_t index = m_dragged.value_or(m_selected);
        if (index >= wanted.clouds.size()) return;
        change(wanted.clouds[index]);
        changed = wanted.clouds[index];
    });
    // The layers are in order of height, so this one may have another place now.
    if (done) pointOut(changed);
}

void CloudsGroup::pickNewLayer() {
    // A fifth is refused whatever its genus, so there is nothing to pick.
    if (layers().size() == maxCloudLayers) return addLayer(gesture_defaults::newLayer(Genus::Cumulus));
    connect(new GenusPicker(m_add, std::nullopt), &GenusPicker::picked, this,
            [this](Genus genus) { addLayer(gesture_defaults::newLayer(genus)); });
}

void CloudsGroup::addLayer(const CloudLayer& layer) {
    if (m_session.changeWeather(tr("Add layer"), [&](Conditions& wanted) { wanted.clouds.push_back(layer); }))
        pointOut(layer);
}

void CloudsGroup::removeLayer() {
    changeLayer(tr("Remove layer"), [](CloudLayer& layer) { layer.coverage = 0; });
}

const std::vector<CloudLayer>& CloudsGroup::layers() const {
    return m_session.sky().conditions.clouds;
}

} // namespace welkin
