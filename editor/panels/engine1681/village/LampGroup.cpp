#include "editor/panels/engine1681/village/LampGroup.h"

#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/options/OptionForm.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "preview/pixel/Layout.h"
#include "preview/widgets/PixelView.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QMouseEvent>

namespace welkin {
namespace {

constexpr double usualGlow = 32;

} // namespace

LampGroup::LampGroup(Session& session, PixelView& view)
    : Group(tr("Lamps")), m_session(session), m_view(view), m_place(new QPushButton(tr("Place by clicking"))),
      m_which(choiceBox(tr("Which lamp"))), m_remove(iconButton("remove", tr("Remove lamp"))),
      m_form(new OptionForm(session)) {
    QToolButton* addOne = iconButton("add", tr("Add a lamp where the hero stands"));
    m_place->setCheckable(true);
    uncheckOutOfSight(*m_place);
    m_place->setToolTip(plainTip(
        tr("While this is on, a click on the picture adds a lamp or picks one, and a right click takes one away.")));
    for (QWidget* control : std::initializer_list<QWidget*>{m_place, addOne, m_remove}) addBesideTitle(control);
    m_advice = add(hintLabel(tr("Lamps make holes in the night. Add some to see your backdrop lit.")));
    m_which->setToolTip(plainTip(tr("The lamp that is edited below.")));
    add(m_which);
    add(m_form);
    view.installEventFilter(this);
    connect(m_place, &QPushButton::toggled, this, [this](bool on) {
        m_view.setCursor(on ? Qt::CrossCursor : Qt::ArrowCursor);
        if (on) emit placingStarted();
    });
    connect(addOne, &QToolButton::clicked, this, [this] {
        const village::Layout layout(m_session.village().art().art,
                                     m_view.size().expandedTo({400, 240}) * m_view.devicePixelRatio());
        const ambient::Point hero = layout.placeOf(m_view.moment().hero);
        addLamp(hero.x / layout.scale, hero.y / layout.scale, usualGlow / layout.scale);
    });
    connect(m_remove, &QToolButton::clicked, this, &LampGroup::removeLamp);
    connect(m_which, &QComboBox::activated, this, [this](int index) {
        m_selected = index;
        refresh();
    });
    connect(&session, &Session::replaced, m_place, [this] { m_place->setChecked(false); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) { followFocus(now); });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void LampGroup::followFocus(const QWidget* focused) {
    for (const QWidget* around = focused; around; around = around->parentWidget())
        if (qobject_cast<const QDockWidget*>(around) && !around->isAncestorOf(this)) m_place->setChecked(false);
}

bool LampGroup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide) m_place->setChecked(false);
    if (event->type() != QEvent::MouseButtonPress || !m_place->isChecked()) return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const ambient::UserArt& art = m_session.village().art().art;
    const village::Layout layout(art, m_view.size() * m_view.devicePixelRatio());
    const ambient::Point at = layout.pointAt(click->position() * m_view.devicePixelRatio());
    const auto hit = std::ranges::find_if(art.lamps, [&](const ambient::Lamp& lamp) {
        return std::hypot(lamp.x - at.x, lamp.y - at.y) * layout.scale < 6;
    });
    if (hit != art.lamps.end()) {
        m_selected = hit - art.lamps.begin();
        if (click->button() == Qt::RightButton)
            removeLamp();
        else
            refresh();
    } else if (click->button() == Qt::LeftButton &&
               pointInView({at.x * layout.scale, at.y * layout.scale}, village::boxOf(layout.viewport.view), 0)) {
        addLamp(at.x, at.y, usualGlow / layout.scale);
    }
    return true;
}

void LampGroup::refresh() {
    std::vector<ambient::Lamp> lamps = m_session.village().art().art.lamps;
    m_remove->setEnabled(!lamps.empty());
    m_advice->setVisible(lamps.empty());
    m_which->setHidden(lamps.empty());
    if (lamps.empty()) {
        m_form->display({}, {});
        return;
    }
    m_selected = std::min(m_selected, lamps.size() - 1);
    QStringList names;
    while (names.size() < std::ssize(lamps)) names << tr("Lamp %1").arg(names.size() + 1);
    showChoices(*m_which, names, names[static_cast<qsizetype>(m_selected)]);
    m_form->display(optionsOf(lamps[m_selected]), ambient::lampPath(m_selected));
}

void LampGroup::addLamp(double x, double y, double glowSize) {
    const ambient::Lamp lamp{std::floor(x), std::floor(y), std::round(glowSize)};
    m_selected = m_session.village().art().art.lamps.size();
    m_session.edit(tr("Add lamp"), [&](Document& document) { return ambient::addLamp(document, m_selected, lamp); });
}

void LampGroup::removeLamp() {
    m_session.edit(tr("Remove lamp"), [this](Document& document) { return ambient::removeLamp(document, m_selected); });
}

} // namespace welkin
