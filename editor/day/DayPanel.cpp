#include "editor/day/DayPanel.h"

#include "editor/day/DayStrip.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/ValueRow.h"
#include "model/formats/ambient/AmbientReader.h"
#include "model/formats/ambient/DayEdit.h"
#include "model/formats/ambient/ListEdit.h"
#include "model/text/Numbers.h"

#include <QColorDialog>

namespace welkin {
namespace {

constexpr double millisecondsPerMinute = 60'000;

/// Without the noise that a slider's arithmetic leaves in the last digits.
double tidied(double value) {
    return QString::number(value, 'g', 10).toDouble();
}

} // namespace

DayPanel::DayPanel(Session& session, Timeline& timeline)
    : m_session(session), m_timeline(timeline), m_notice(hintLabel()), m_controls(new QWidget), m_strip(new DayStrip) {
    auto* groups = new QVBoxLayout(m_controls);
    groups->setContentsMargins({});
    groups->setSpacing(12);
    groups->addWidget(m_strip);
    groups->addWidget(makeKeyGroup());
    groups->addWidget(makeClockGroup());
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(12, 4, 12, 10);
    page->addWidget(m_controls);
    page->addWidget(m_notice);
    page->addStretch(1);
    Row::alignAll(this);
    connectStrip();
    connect(&timeline, &Timeline::changed, this, &DayPanel::refresh);
    refresh();
}

Group* DayPanel::makeKeyGroup() {
    auto* group = new Group(tr("Selected key"));
    auto* colourRow = group->add(new Row(tr("Colour"), tr("What is laid over the world at this point of the day.")));
    colourRow->add(m_colour = new QPushButton, 1);
    m_colour->setAccessibleName(tr("Colour"));
    m_at = group->add(new ValueRow({.label = tr("At"),
                                    .meaning = tr("0 is midnight, and 0.5 is noon."),
                                    .limits = {0, 1},
                                    .step = 0.01,
                                    .decimals = 4}));
    m_alpha =
        group->add(new ValueRow({.label = tr("Alpha"),
                                 .meaning = tr("How strongly the colour is laid on. The strongest key is full night."),
                                 .limits = {0, 1},
                                 .step = 0.01,
                                 .decimals = 3}));
    m_session.followDrags(m_at);
    m_session.followDrags(m_alpha);
    connect(m_colour, &QPushButton::clicked, this, &DayPanel::pickColour);
    connect(m_at, &ValueRow::edited, this,
            [this](double at) { changeKey(tr("Move key"), [=](ambient::DayKey& key) { key.at = tidied(at); }); });
    connect(m_alpha, &ValueRow::edited, this,
            [this](double alpha) { changeKey(tr("Alpha"), [=](ambient::DayKey& key) { key.alpha = tidied(alpha); }); });
    return group;
}

Group* DayPanel::makeClockGroup() {
    auto* group = new Group(tr("Clock"));
    m_period = group->add(new ValueRow({tr("Period"),
                                        tr("How long a game day lasts."),
                                        tr(" min"),
                                        {0.01F, 100000},
                                        {1, 1440},
                                        Quantity::Scale::Logarithmic}));
    m_offset = group->add(new ValueRow(
        {tr("Offset"), tr("Shifts the day against the wall clock."), tr(" min"), {-100000, 100000}, {-120, 120}}));
    m_session.followDrags(m_period);
    m_session.followDrags(m_offset);
    connect(m_period, &ValueRow::edited, this,
            [this](double minutes) { setNumber(tr("Period"), "periodMs", minutes * millisecondsPerMinute); });
    connect(m_offset, &ValueRow::edited, this, [this](double minutes) {
        if (m_offsetIsFixed) return setNumber(tr("Offset"), "offsetMs", minutes * millisecondsPerMinute);
        m_timeline.assume(fromUtf8(m_name + ".offsetMs=" + javaScriptText(minutes * millisecondsPerMinute)));
    });
    return group;
}

void DayPanel::connectStrip() {
    m_session.followDrags(m_strip);
    connect(m_strip, &DayStrip::selected, this, [this](std::size_t key) {
        m_selected = key;
        refresh();
    });
    connect(m_strip, &DayStrip::edited, this, [this](const ambient::DayKey& moved) {
        changeKey(tr("Move key"), [&](ambient::DayKey& key) { key = moved; });
    });
    connect(m_strip, &DayStrip::phaseMoved, this, [this](std::size_t phase, double from) {
        setNumber(tr("Move phase"), "phases." + std::to_string(phase) + ".from", from);
    });
    connect(m_strip, &DayStrip::scrubbed, this,
            [this](double phase) { m_timeline.scrubToHour(std::min(wholeDay * phase, wholeDay - Seconds(1))); });
    connect(m_strip, &DayStrip::additionAsked, this, [this](double at) {
        m_session.edit(tr("Add key"), [&](Document& document) {
            return ambient::addDayKey(document, m_name, at).map([this](std::size_t index) { m_selected = index; });
        });
    });
    connect(m_strip, &DayStrip::removalAsked, this, [this] {
        m_session.edit(tr("Remove key"), [this](Document& document) {
            return ambient::removeElement(document, m_name + ".keys", m_selected);
        });
    });
}

void DayPanel::refresh() {
    const auto object = pickObject(m_session.project().objects, ambient::Object::Type::DayClock);
    m_controls->setHidden(!object);
    if (!object)
        return m_notice->setText(
            tr("This file has no DayClock. Open a game's TypeScript that makes one, or start one under File → New."));
    const auto clock = ambient::readClock(ambient::withoutUnfixedOffset((*object)->value));
    // While the text is broken, the last good clock stays in sight and takes no edits.
    m_controls->setEnabled(clock && m_session.document().isReadable());
    if (!clock)
        return m_notice->setText(
            tr("This clock cannot be edited here until all its keys are sound and have fixed values. See Problems."));
    m_name = (*object)->name;
    m_clock = *clock;
    const Literal* offset = (*object)->value.member("offsetMs");
    m_offsetIsFixed = !offset || !offset->reason;
    m_notice->setText(
        m_offsetIsFixed
            ? QString()
            : tr("The game works the offset out as it runs. Set one above to preview with; the file keeps its own."));

    m_selected = std::min(m_selected, m_clock.keys.size() - 1);
    const ambient::DayKey& key = m_clock.keys[m_selected];
    m_strip->display(m_clock, m_selected, timeOfDay(m_timeline.localTime()) / wholeDay);
    QPixmap swatch(m_colour->iconSize());
    swatch.fill(QColor(static_cast<QRgb>(key.color)));
    m_colour->setIcon(swatch);
    m_colour->setText(
        tr("%1 at %2").arg(fromUtf8(ambient::colourText(key.color)), fromUtf8(ambient::phaseText(key.at))));
    m_at->display(key.at);
    m_alpha->display(key.alpha);
    m_period->display(m_clock.period.count() / millisecondsPerMinute);
    if (m_offsetIsFixed) m_offset->display(m_clock.offset.count() / millisecondsPerMinute);
}

void DayPanel::changeKey(const QString& stepName, const std::function<void(ambient::DayKey&)>& change) {
    ambient::DayKey wanted = m_clock.keys.at(m_selected);
    change(wanted);
    m_session.edit(stepName,
                   [&](Document& document) { return ambient::setDayKey(document, m_name, m_selected, wanted); });
}

void DayPanel::setNumber(const QString& stepName, const std::string& field, double value) {
    m_session.edit(stepName, [&](Document& document) {
        return document.set(fromUtf8(m_name + '.' + field), {fromUtf8(javaScriptText(tidied(value)))});
    });
}

void DayPanel::pickColour() {
    const ambient::Rgb before = m_clock.keys.at(m_selected).color;
    const auto paint = [this](ambient::Rgb colour) {
        changeKey(tr("Colour"), [=](ambient::DayKey& key) { key.color = colour; });
    };
    QColorDialog dialog(QColor(static_cast<QRgb>(before)), this);
    connect(&dialog, &QColorDialog::currentColorChanged, this,
            [=](QColor colour) { paint(static_cast<ambient::Rgb>(colour.rgb() & RGB_MASK)); });
    // Like a drag: the picture follows, and all the trying is one step.
    m_session.beginDrag();
    if (dialog.exec() != QDialog::Accepted) paint(before);
    m_session.endDrag();
}

} // namespace welkin
