#include "editor/table/TablePanel.h"

#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/table/EntryTable.h"
#include "editor/table/PlaceList.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/ValueRow.h"
#include "model/formats/ambient/AmbientReader.h"

#include <QComboBox>

namespace welkin {

using namespace std::chrono_literals;

TablePanel::TablePanel(Session& session, Timeline& timeline)
    : m_session(session), m_timeline(timeline), m_notice(hintLabel()), m_controls(new QWidget),
      m_places(new PlaceList) {
    auto* timing = new Group(tr("Timing"));
    m_slot = timing->add(durationRow({tr("Slot"),
                                      tr("The weather is rolled anew this often."),
                                      tr(" min"),
                                      {0.01F, 100000},
                                      {1, 240},
                                      Quantity::Scale::Square},
                                     "slotMs", 1min));
    m_fade = timing->add(durationRow(
        {tr("Fade"), tr("How long a weather takes to go, and the next to come."), tr(" s"), {0, 100000}, {0, 300}},
        "fadeMs", 1s));
    auto* groups = new QVBoxLayout(m_controls);
    groups->setContentsMargins({});
    groups->setSpacing(12);
    groups->addWidget(m_places, 3);
    groups->addWidget(makeEntriesGroup(), 2);
    groups->addWidget(timing);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(12, 4, 12, 10);
    page->addWidget(m_notice, 0, Qt::AlignTop);
    page->addWidget(m_controls, 1);
    Row::alignAll(this);

    connect(m_places, &PlaceList::currentRowChanged, this, [this] { showEntries(true); });
    connect(&session, &Session::changed, this, &TablePanel::followDocument);
    connect(&timeline, &Timeline::changed, this, [this] { m_places->display(&m_table, m_timeline.worldTime()); });
    followDocument();
}

Group* TablePanel::makeEntriesGroup() {
    auto* group = new Group(tr("Entries"));
    QToolButton* add = iconButton("add", tr("Add entry"));
    QToolButton* remove = iconButton("remove", tr("Remove entry"));
    group->addBesideTitle(add);
    group->addBesideTitle(remove);
    m_list = group->add(new QComboBox);
    m_list->setAccessibleName(tr("List"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_entries = group->add(new EntryTable(m_session));
    connect(add, &QToolButton::clicked, m_entries, &EntryTable::addEntry);
    connect(remove, &QToolButton::clicked, m_entries, &EntryTable::removeEntry);
    connect(m_list, &QComboBox::activated, this, [this] { showEntries(false); });
    return group;
}

ValueRow* TablePanel::durationRow(const Quantity& quantity, const char* field, Milliseconds unit) {
    auto* row = new ValueRow(quantity);
    m_session.followDrags(row);
    connect(row, &ValueRow::edited, this, [=, this](double value) {
        m_session.edit(quantity.label, [&](Document& document) {
            return document.set(fromUtf8(m_name) + u'.' + field, {QString::number(qRound64(value * unit.count()))});
        });
    });
    return row;
}

void TablePanel::followDocument() {
    const auto object = pickObject(m_session.project().objects, ambient::Object::Type::WeatherTable);
    const auto table = object.and_then([](const ambient::Object* found) { return ambient::readTable(found->value); });
    m_controls->setHidden(!object);
    // While the text is broken, the last good table stays in sight and takes no edits.
    m_controls->setEnabled(table && m_session.document().isReadable());
    m_notice->setHidden(table.has_value());
    m_notice->setText(
        object ? tr("This table cannot be edited here until all its values are sound and fixed. See Problems.")
               : tr("This file has no weather table. Open a game's TypeScript that has one."));
    if (!object) m_timeline.setPlace({});
    if (!table) return;
    m_name = (*object)->name;
    m_table = *table;
    m_places->display(&m_table, m_timeline.worldTime());
    m_slot->display(m_table.slot / 1min);
    m_fade->display(m_table.fade / 1s);
    showEntries(false);
}

void TablePanel::showEntries(bool preferDeciding) {
    m_entries->parentWidget()->setEnabled(m_places->currentRow() >= 0);
    if (m_places->currentRow() < 0) return m_entries->display({}, {});
    const ambient::WeatherPlace& place = m_table.places.at(m_places->currentRow());
    const ambient::SharedSky* sky = m_table.skyOver(place.name);
    const bool showsOwn = !sky || (!preferDeciding && m_list->currentIndex() == 1);
    m_list->clear();
    if (sky) m_list->addItem(tr("The sky '%1', which decides").arg(fromUtf8(sky->id)));
    m_list->addItem(sky ? tr("Its own list, which gives only the strength") : tr("Its own list, which decides"));
    m_list->setCurrentIndex(sky && showsOwn ? 1 : 0);
    if (showsOwn)
        m_entries->display(m_name + ".places." + place.name, place.entries);
    else
        m_entries->display(m_name + ".skies." + sky->id + ".entries", sky->entries);
    m_timeline.setPlace(place.name);
}

} // namespace welkin
