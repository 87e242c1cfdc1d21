#include "editor/panels/engine1681/day/PhaseGroup.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"

namespace welkin {

PhaseGroup::PhaseGroup(Session& session, const Playback& playback)
    : Group(tr("Phases"), "phases"), m_session(session), m_playback(playback),
      m_advice(add(hintLabel(tr("Phases are names for parts of the day, such as dusk, that the game can ask for. Go to "
                                "an hour and press + to add one.")))) {
    QToolButton* addOne = iconButton("add", tr("Add a phase at the hour shown"));
    addBesideTitle(addOne);
    connect(addOne, &QToolButton::clicked, this, &PhaseGroup::addPhase);
}

void PhaseGroup::display(const ambient::NamedClock& clock) {
    constexpr std::size_t mostLines = 48;
    m_clock = clock;
    const std::vector<ambient::DayPhase>& phases = clock.options.phases;
    m_advice->setVisible(phases.empty());
    for (; m_lines.size() > phases.size(); m_lines.pop_back()) discard(m_lines.back().widget);
    for (std::size_t index = 0; index < std::min(phases.size(), mostLines); ++index) {
        if (index == m_lines.size()) m_lines.push_back(makeLine(index));
        const TreePath path = clock.phasePath(index);
        m_lines[index].name->display(fromUtf8(phases[index].id));
        m_lines[index].from->display(ambient::roundedPhase(phases[index].from));
        lockIfUnfixed(*m_lines[index].name, m_session.document().valueAt(path / "id"));
        lockIfUnfixed(*m_lines[index].from, m_session.document().valueAt(path / "from"));
    }
}

PhaseGroup::Line PhaseGroup::makeLine(std::size_t index) {
    const QString number = QString::number(index + 1);
    const Line line{add(new QWidget), new TextField(tr("Name of phase %1").arg(number)),
                    new NumberBox(tr("Start of phase %1").arg(number), {}, shareOfDayDecimals)};
    QToolButton* remove = iconButton("remove", tr("Remove phase %1").arg(number));
    line.from->setRange(0, 1);
    line.from->setNotation(Notation::ShareOfDay);
    line.from->setSingleStep(0.01);
    line.from->setToolTip(plainTip(withRange(
        tr("Where the phase begins: 0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too."), 0, 1)));
    line.name->setToolTip(plainTip(tr("What the game calls this part of the day.")));
    auto* columns = new QHBoxLayout(line.widget);
    columns->setContentsMargins({});
    columns->addWidget(line.name, 1);
    columns->addWidget(line.from);
    columns->addWidget(remove);
    connect(line.name, &TextField::entered, this, [this, index](const QString& name) {
        m_session.edit(tr("Rename phase"), [&](Document& document) {
            return ambient::renameDayPhase(document, m_clock, index, name.toStdString());
        });
    });
    connect(line.from, &NumberBox::valueChanged, this, [this, index](double from) {
        m_session.edit(tr("Move phase"),
                       [&](Document& document) { return ambient::moveDayPhase(document, m_clock, index, from); });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        m_session.edit(tr("Remove phase"),
                       [&](Document& document) { return ambient::removeDayPhase(document, m_clock, index); });
    });
    return line;
}

void PhaseGroup::addPhase() {
    const ambient::DayPhase phase{"phase" + std::to_string(m_lines.size() + 1),
                                  ambient::snappedPhase(m_clock.options, timeOfDay(m_playback.localTime()) / wholeDay)};
    std::size_t added = SIZE_MAX;
    m_session.edit(tr("Add phase"), [&](Document& document) {
        return ambient::addDayPhase(document, m_clock, phase).map([&](std::size_t index) { added = index; });
    });
    if (added < m_lines.size()) m_lines[added].name->startEditing();
}

} // namespace welkin
