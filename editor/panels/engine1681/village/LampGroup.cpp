#include "editor/panels/engine1681/village/LampGroup.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/PreviewOnlyTag.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/LampEdit.h"
#include "model/engine1681/typescript/writing/Additions.h"
#include "preview/pixel/Layout.h"
#include "preview/widgets/PixelView.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QMouseEvent>

namespace welkin {
namespace {

using ambient::PlacedLamp;

constexpr double usualGlow = 32;

} // namespace

LampGroup::LampGroup(Session& session, const Playback& playback, PixelView& view)
    : Group(tr("Lamps"), "lamps"), m_session(session), m_playback(playback), m_view(view),
      m_place(new QPushButton(tr("Place by clicking"))), m_which(choiceBox(tr("Which lamp"))),
      m_remove(iconButton("remove", tr("Remove lamp"))),
      m_previewOnly(new PreviewOnlyTag([this] { return previewOnlyCode(); })),
      m_form(new OptionForm(session, ambient::setLampOption)) {
    QToolButton* addOne = iconButton("add", tr("Add a lamp where the hero stands"));
    m_place->setCheckable(true);
    uncheckOutOfSight(*m_place);
    m_place->setToolTip(plainTip(tr(
        "While this is on, a click on the picture adds a lamp, a drag moves one, and a right click takes one away.")));
    for (QWidget* control : std::initializer_list<QWidget*>{m_place, addOne, m_remove}) addBesideTitle(control);
    m_advice = add(hintLabel());
    m_which->setToolTip(plainTip(tr("The lamp that is edited below.")));
    auto* which = new QHBoxLayout(add(new QWidget));
    which->setContentsMargins({});
    which->addWidget(m_which, 1);
    which->addWidget(m_previewOnly);
    add(m_form);
    view.installEventFilter(this);
    connect(m_place, &QPushButton::toggled, this, [this](bool on) {
        m_view.setCursor(on ? Qt::CrossCursor : Qt::ArrowCursor);
        endDrag();
        if (on) emit placingStarted();
    });
    connect(addOne, &QToolButton::clicked, this, [this] {
        const village::Layout layout = m_view.villageLayout();
        const ambient::Point hero = layout.placeOf(m_view.moment().hero);
        addLamp({hero.x / layout.scale, hero.y / layout.scale});
    });
    connect(m_remove, &QToolButton::clicked, this, &LampGroup::removeLamp);
    connect(m_which, &QComboBox::activated, this, [this](int index) {
        m_selected = index;
        refresh();
    });
    connect(&session, &Session::replaced, m_place, [this] { m_place->setChecked(false); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) { followFocus(now); });
    InSight::refresh(this, [this] { refresh(); })
        .after(&session, &Session::changed)
        .after(&session.village(), &VillageSettings::changed)
        .after(&playback, &Playback::placeChanged);
    refresh();
}

void LampGroup::followFocus(const QWidget* focused) {
    for (const QWidget* around = focused; around; around = around->parentWidget())
        if (qobject_cast<const QDockWidget*>(around) && !around->isAncestorOf(this)) m_place->setChecked(false);
}

bool LampGroup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide) m_place->setChecked(false);
    if (!m_place->isChecked() || !event->isPointerEvent()) return false;
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonDblClick) return true;
    if (type == QEvent::MouseMove && m_drag) dragTo(static_cast<QMouseEvent*>(event)->position());
    if (type == QEvent::MouseButtonRelease) endDrag();
    if (type != QEvent::MouseButtonPress) return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    // The middle button still pans a map.
    if (click->button() == Qt::MiddleButton) return false;
    if (!m_drag) press(*click);
    return true;
}

void LampGroup::press(const QMouseEvent& click) {
    constexpr double reach = 6;
    const village::Layout layout = m_view.villageLayout();
    const ambient::Point at = m_view.pointAt(click.position());
    const std::vector<PlacedLamp> lamps = lampsHere();
    const auto hit = std::ranges::find_if(lamps, [&](const PlacedLamp& each) {
        return each.state == PlacedLamp::State::Fixed &&
               std::hypot(each.at().x - at.x, each.at().y - at.y) * layout.scale < reach;
    });
    if (hit == lamps.end()) {
        const bool isOnPicture =
            pointInView({at.x * layout.scale, at.y * layout.scale}, village::boxOf(layout.viewport.view), 0);
        if (click.button() == Qt::LeftButton && isOnPicture) addLamp(at);
        return;
    }
    m_selected = static_cast<std::size_t>(hit - lamps.begin());
    if (click.button() == Qt::RightButton) {
        removeLamp();
        return;
    }
    m_drag = Drag{hit->path, {hit->at().x - at.x, hit->at().y - at.y}};
    m_session.beginDrag();
    refresh();
}

void LampGroup::dragTo(QPointF position) {
    if (!m_drag) return;
    const ambient::Point at = m_view.pointAt(position);
    const ambient::Point to{std::round(at.x + m_drag->offset.x), std::round(at.y + m_drag->offset.y)};
    m_session.edit(tr("Move lamp"),
                   [&, lamp = m_drag->lamp](Document& document) { return ambient::moveLamp(document, lamp, to); });
}

void LampGroup::endDrag() {
    if (!m_drag) return;
    m_drag.reset();
    m_session.endDrag();
}

std::vector<PlacedLamp> LampGroup::lampsHere() const {
    Diagnostics unheard;
    std::vector<PlacedLamp> lamps = ambient::gameLampsIn(m_playback.objectsHere().objects);
    const ambient::ArtFiles files = ambient::artFilesOf(m_session.document().welkinJson(), unheard);
    std::ranges::move(previewLampsAt(files, m_playback.shownPlace()), std::back_inserter(lamps));
    return lamps;
}

QString LampGroup::nameOf(const PlacedLamp& lamp, std::size_t index) const {
    QString name = tr("Lamp %1").arg(index + 1);
    if (lamp.state == PlacedLamp::State::Unknown) name = tr("Lamp %1, unknown").arg(index + 1);
    if (lamp.state == PlacedLamp::State::Carried) name = tr("Lamp %1, carried").arg(index + 1);
    // The picture may be of an earlier text, while the present one has a fault.
    const Literal* written = lamp.call.size() > 0 ? m_session.document().valueAt(lamp.path) : nullptr;
    if (!written || !m_session.document().isReadable()) return name;
    const Sources& sources = m_session.document().sources();
    const QString file = QFileInfo(sources[written->use.file].path).fileName();
    return QStringLiteral("%1 (%2:%3)").arg(name, file, QString::number(sources.positionOf(written->use).line));
}

QString LampGroup::adviceFor(const std::vector<PlacedLamp>& lamps) const {
    if (lamps.empty()) return tr("Lamps make holes in the night. Add some to see your backdrop lit.");
    const PlacedLamp& lamp = lamps[m_selected];
    if (lamp.state == PlacedLamp::State::Unknown)
        return tr("The preview goes without this lamp, since '%1' has no fixed value.").arg(lamp.cause);
    const auto unknown = std::ranges::count(lamps, PlacedLamp::State::Unknown, &PlacedLamp::state);
    return unknown > 0 ? tr("Calls without fixed arguments, which are not shown: %1.").arg(unknown) : QString();
}

std::string LampGroup::previewOnlyCode() const {
    std::vector<ambient::Lamp> lamps;
    for (const PlacedLamp& each : lampsHere())
        if (const auto* lamp = std::get_if<ambient::Lamp>(&each.lamp); lamp && each.call.size() == 0)
            lamps.push_back(*lamp);
    return typescript::codeForLamps(m_session.document(), lamps);
}

void LampGroup::refresh() {
    std::vector<PlacedLamp> lamps = lampsHere();
    m_selected = std::min(m_selected, std::max<std::size_t>(lamps.size(), 1) - 1);
    m_advice->setText(adviceFor(lamps));
    m_advice->setHidden(m_advice->text().isEmpty());
    m_which->parentWidget()->setHidden(lamps.empty());
    const bool isEditable = !lamps.empty() && lamps[m_selected].state != PlacedLamp::State::Unknown;
    m_remove->setEnabled(isEditable);
    if (!isEditable) m_form->display({}, {});
    if (lamps.empty()) return;
    QStringList names;
    for (std::size_t index = 0; index < lamps.size(); ++index) names << nameOf(lamps[index], index);
    showChoices(*m_which, names, names[static_cast<qsizetype>(m_selected)]);
    PlacedLamp& lamp = lamps[m_selected];
    m_previewOnly->setVisible(isPreviewOnly(m_session.document(), lamp.path));
    Options options = lamp.options();
    if (const auto& backdrop = m_session.village().art().at(m_playback.shownPlace()).backdrop.pixels) {
        options[0].numbers.usualHigh = backdrop->width;
        options[1].numbers.usualHigh = backdrop->height;
    }
    if (lamp.state == PlacedLamp::State::Carried)
        std::erase_if(options, [](const Option& each) { return each.key == "x" || each.key == "y"; });
    if (isEditable) m_form->display(options, lamp.path);
}

void LampGroup::addLamp(ambient::Point at) {
    const village::Layout layout = m_view.villageLayout();
    const bool isPixelMap = layout.isMap && !m_view.moment().art.smooth;
    const ambient::Lamp lamp{std::floor(at.x), std::floor(at.y),
                             std::round(usualGlow / (isPixelMap ? 1 : layout.scale))};
    const ambient::PlaceObjects here = m_playback.objectsHere();
    const std::string place = m_playback.shownPlace();
    m_session.edit(tr("Add lamp"), [&](Document& document) { return ambient::addLamp(document, here, place, lamp); });
    const std::vector<PlacedLamp> lamps = lampsHere();
    for (std::size_t index = 0; index < lamps.size(); ++index)
        if (lamps[index].at() == ambient::Point{lamp.x, lamp.y}) m_selected = index;
    refresh();
}

void LampGroup::removeLamp() {
    const std::vector<PlacedLamp> lamps = lampsHere();
    if (m_selected >= lamps.size()) return;
    m_session.edit(tr("Remove lamp"),
                   [&](Document& document) { return ambient::removeLamp(document, lamps[m_selected].path); });
}

} // namespace welkin
