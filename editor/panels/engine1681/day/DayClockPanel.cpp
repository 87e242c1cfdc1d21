#include "editor/panels/engine1681/day/DayClockPanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/engine1681/day/DayStrip.h"
#include "editor/panels/engine1681/day/PhaseGroup.h"
#include "editor/panels/engine1681/starters/StarterButton.h"
#include "editor/panels/options/ObjectPicker.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/ValueRow.h"
#include "model/base/Arithmetic.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/engine1681/objects/AmbientReader.h"

#include <QCheckBox>

namespace welkin {
namespace {

constexpr Milliseconds oneMinute = std::chrono::minutes(1);
constexpr double hairOfDay = 1e-9; ///< So that `hour(20 + 10 / 60)` is not cut off to 20:09.
constexpr auto clockType = ambient::Object::Type::DayClock;

} // namespace

DayClockPanel::DayClockPanel(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_notice(hintLabel()),
      m_create(starterButton(tr("Add a clock"), session, clockType, ambient::starterDays(), ambient::writtenClock)),
      m_controls(new QWidget), m_strip(new DayStrip), m_phases(new PhaseGroup(session, playback)) {
    auto* groups = new QVBoxLayout(m_controls);
    groups->setContentsMargins({});
    groups->setSpacing(12);
    groups->addWidget(m_strip);
    groups->addWidget(makeKeyGroup());
    groups->addWidget(makeClockGroup());
    groups->addWidget(m_phases);
    add(new ObjectPicker(session, clockType));
    add(m_notice);
    add(m_create);
    add(new UnfixedList(session, clockType));
    add(m_controls);
    connectStrip();
    InSight::refresh(this, [this] { followDocument(); }).after(&session, &Session::changed);
    connect(&session, &Session::replaced, m_hold, [this] { m_hold->setChecked(false); });
    InSight::refresh(this, [this] { showHour(); }).after(&playback, &Playback::changed);
    followDocument();
}

Group* DayClockPanel::makeKeyGroup() {
    auto* group = new Group(tr("Selected key"), "dayKey");
    group->addBesideTitle(m_keyHour = plainLabel({}, "hint"));
    const auto addButton = [&](const QString& icon, const QString& name, const std::function<void()>& action) {
        QToolButton* button = iconButton(icon, name);
        group->addBesideTitle(button);
        connect(button, &QToolButton::clicked, this, action);
    };
    addButton("previous", tr("Previous key"), [this] { goToKey(m_selected + m_clock.options.keys.size() - 1); });
    addButton("next", tr("Next key"), [this] { goToKey(m_selected + 1); });
    addButton("add", tr("Add a key at the hour shown"), [this] { m_strip->askToAddAtPhase(); });
    addButton("remove", tr("Remove key"), [this] { removeKey(); });
    group->add(new Row(tr("Colour"), tr("What is laid over the world at this point of the day.")))
        ->add(m_colour = new ColourButton(tr("Colour")), 1);
    m_at = group->add(
        new ValueRow({.label = tr("At"),
                      .meaning = tr("0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too."),
                      .limits = {0, 1},
                      .step = 0.01,
                      .decimals = shareOfDayDecimals,
                      .notation = Notation::ShareOfDay}));
    m_alpha =
        group->add(new ValueRow({.label = tr("Alpha"),
                                 .meaning = tr("How strongly the colour is laid on. The strongest key is full night."),
                                 .limits = {0, 1},
                                 .step = 0.01,
                                 .decimals = 3}));
    m_session.followDrags(m_colour);
    m_session.followDrags(m_at);
    m_session.followDrags(m_alpha);
    connect(m_colour, &ColourButton::edited, this, [this](QColor colour) {
        // A colour is picked by eye, at the hour that it belongs to.
        scrubTo(m_clock.options.keys.at(m_selected).at);
        changeKey(tr("Colour"), [=](ambient::DayKey& key) { key.color = static_cast<Rgb>(colour.rgb() & RGB_MASK); });
    });
    connect(m_at, &ValueRow::edited, this, [this](double at) {
        scrubTo(at);
        changeKey(tr("Move key"), [=](ambient::DayKey& key) { key.at = at; });
    });
    connect(m_alpha, &ValueRow::edited, this, [this](double alpha) {
        scrubTo(m_clock.options.keys.at(m_selected).at);
        changeKey(tr("Alpha"), [=](ambient::DayKey& key) { key.alpha = alpha; });
    });
    return group;
}

Group* DayClockPanel::makeClockGroup() {
    auto* group = new Group(tr("Clock"), "clock");
    group->addBesideTitle(m_hold = new QCheckBox(tr("Hold this hour")));
    m_hold->setToolTip(plainTip(
        tr("As clock.hold() does: the light stays, while time and the weather run on. For the preview only.")));
    m_period = group->add(new ValueRow({tr("Period"),
                                        tr("How long a game day lasts, in real time."),
                                        tr(" min"),
                                        {0.01F, 100000},
                                        {1, 1440},
                                        Quantity::Scale::Logarithmic}));
    m_offset = group->add(new ValueRow(
        {tr("Offset"), tr("Shifts the game's day against real time."), tr(" min"), {-100000, 100000}, {-120, 120}}));
    m_session.followDrags(m_period);
    m_session.followDrags(m_offset);
    connect(m_period, &ValueRow::edited, this, [this](double minutes) {
        m_session.edit(tr("Period"), [&](Document& document) {
            return ambient::setClockPeriod(document, m_clock, minutes * oneMinute);
        });
    });
    connect(m_offset, &ValueRow::edited, this, [this](double minutes) {
        m_session.edit(tr("Offset"), [&](Document& document) {
            return ambient::setClockOffset(document, m_clock, minutes * oneMinute);
        });
    });
    connect(m_hold, &QCheckBox::clicked, this, [this](bool held) {
        m_playback.hold(held ? std::optional(timeOfDay(m_playback.localTime()) / wholeDay) : std::nullopt);
    });
    return group;
}

void DayClockPanel::connectStrip() {
    m_session.followDrags(m_strip);
    connect(m_strip, &DayStrip::selected, this, [this](std::size_t key) {
        m_selected = key;
        showKey();
    });
    connect(m_strip, &DayStrip::edited, this, [this](const ambient::DayKey& moved) {
        changeKey(tr("Move key"), [&](ambient::DayKey& key) { key = moved; });
    });
    connect(m_strip, &DayStrip::phaseMoved, this, [this](std::size_t phase, double from) {
        m_session.edit(tr("Move phase"),
                       [&](Document& document) { return ambient::moveDayPhase(document, m_clock, phase, from); });
    });
    connect(m_strip, &DayStrip::scrubbed, this, &DayClockPanel::scrubTo);
    connect(m_strip, &DayStrip::additionAsked, this, [this](double at) {
        m_session.edit(tr("Add key"), [&](Document& document) {
            return ambient::addDayKey(document, m_clock, at).map([this](std::size_t index) { m_selected = index; });
        });
    });
    connect(m_strip, &DayStrip::removalAsked, this, &DayClockPanel::removeKey);
}

void DayClockPanel::scrubTo(double phase) {
    const Seconds hour = std::min(wholeDay * saturate(phase), wholeDay - Seconds(1));
    if (m_hold->isChecked())
        m_playback.hold(hour / wholeDay);
    else
        m_playback.scrubToHour(hour);
}

void DayClockPanel::goToKey(std::size_t key) {
    m_selected = key % m_clock.options.keys.size();
    showKey();
    scrubTo(m_clock.options.keys[m_selected].at);
}

void DayClockPanel::removeKey() {
    m_session.edit(tr("Remove key"),
                   [this](Document& document) { return ambient::removeDayKey(document, m_clock, m_selected); });
}

void DayClockPanel::followDocument() {
    const ambient::Object* object = m_session.chosen(clockType);
    const auto clock =
        object ? ambient::readClock(ambient::withoutUnfixedOffset(object->value)) : refuse(ViewCode::NoSuchObject);
    const bool needsValues = !clock && isForUnknownValue(clock.error().code);
    m_controls->setHidden(!object || needsValues);
    // While the text is broken, the last good clock stays in sight and takes no edits.
    m_controls->setEnabled(clock && m_session.document().isReadable());
    m_notice->setHidden(clock || needsValues);
    m_notice->setText(object ? tr("This clock cannot be edited here until its faults are put right. See Problems.")
                             : tr("There is no DayClock yet. It gives each hour of the game's day its light."));
    m_create->setVisible(!object && m_session.document().format().holds(ContentKind::Ambience));
    if (!clock) return;
    m_clock = {object->name, *clock};
    m_period->display(clock->period / oneMinute);
    m_offset->display(clock->offset / oneMinute);
    lockIfUnfixed(*m_period, m_session.document().valueAt(m_clock.periodPath()));
    lockIfUnfixed(*m_offset, m_session.document().valueAt(m_clock.offsetPath()));
    m_phases->display(m_clock);
    showKey();
}

void DayClockPanel::showKey() {
    m_selected = std::min(m_selected, m_clock.options.keys.size() - 1);
    const ambient::DayKey& key = m_clock.options.keys[m_selected];
    m_keyHour->setText(fromUtf8(ambient::phaseText(key.at + hairOfDay)));
    m_colour->display(QColor(static_cast<QRgb>(key.color)));
    m_at->display(ambient::roundedPhase(key.at));
    m_alpha->display(key.alpha);
    const TreePath path = m_clock.keyPath(m_selected);
    for (const auto& [control, field] :
         {std::pair<QWidget*, const char*>{m_colour, "color"}, {m_at, "at"}, {m_alpha, "alpha"}})
        lockIfUnfixed(*control, m_session.document().valueAt(path / field));
    m_strip->display(m_clock.options, m_selected);
}

void DayClockPanel::showHour() {
    m_strip->displayPhase(m_playback.heldPhase().value_or(timeOfDay(m_playback.localTime()) / wholeDay));
}

void DayClockPanel::changeKey(const QString& stepName, const std::function<void(ambient::DayKey&)>& change) {
    ambient::DayKey wanted = m_clock.options.keys.at(m_selected);
    change(wanted);
    m_session.edit(stepName,
                   [&](Document& document) { return ambient::setDayKey(document, m_clock, m_selected, wanted); });
}

} // namespace welkin
