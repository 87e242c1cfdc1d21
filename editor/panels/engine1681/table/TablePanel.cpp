#include "editor/panels/engine1681/table/TablePanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/engine1681/starters/StarterButton.h"
#include "editor/panels/engine1681/table/EntryTable.h"
#include "editor/panels/engine1681/table/PlaceGroup.h"
#include "editor/panels/engine1681/table/PlaceList.h"
#include "editor/panels/options/ObjectPicker.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/ValueRow.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/engine1681/objects/AmbientReader.h"

#include <QComboBox>

namespace welkin {

using namespace std::chrono_literals;

constexpr auto tableType = ambient::Object::Type::WeatherTable;

TablePanel::TablePanel(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_notice(hintLabel()),
      m_create(starterButton(tr("Add a weather table"), session, tableType, ambient::starterClimates(),
                             ambient::writtenTable)),
      m_controls(new QWidget), m_places(new PlaceList), m_place(new PlaceGroup(session, m_named)) {
    auto* timing = new Group(tr("Timing"), "timing");
    m_slot = timing->add(durationRow({tr("Slot"),
                                      tr("The weather is rolled anew this often, in real time."),
                                      tr(" min"),
                                      {0.01F, 100000},
                                      {1, 240},
                                      Quantity::Scale::Square},
                                     ambient::setSlot, 1min));
    m_fade = timing->add(durationRow({tr("Fade"),
                                      tr("How long a weather takes to go, and the next to come, in real time."),
                                      tr(" s"),
                                      {0, 100000},
                                      {0, 300}},
                                     ambient::setFade, 1s));
    auto* groups = new QVBoxLayout(m_controls);
    groups->setContentsMargins({});
    groups->setSpacing(12);
    groups->addWidget(m_places, 1);
    groups->addWidget(m_place);
    groups->addWidget(makeEntriesGroup(), 1);
    groups->addWidget(timing);
    m_places->setMinimumHeight(130);
    m_entries->setMinimumHeight(120);
    add(new ObjectPicker(session, tableType));
    add(m_notice);
    add(m_create);
    add(new UnfixedList(session, tableType));
    add(m_controls, Room::Rest);

    connect(m_places, &PlaceList::currentRowChanged, this, [this](int row) {
        if (row >= 0) select(m_named.table.places.at(row).name);
    });
    connect(&session, &Session::changed, this, &TablePanel::forgetLostPlace);
    connect(m_place, &PlaceGroup::placeNamed, this, &TablePanel::select);
    InSight::refresh(this, [this] { followDocument(); }).after(&session, &Session::changed);
    InSight::refresh(this, [this] { followTimeline(); }).after(&playback, &Playback::changed);
    followDocument();
}

Group* TablePanel::makeEntriesGroup() {
    auto* group = new Group(tr("Entries"));
    QToolButton* add = iconButton("add", tr("Add entry"));
    QToolButton* remove = iconButton("remove", tr("Remove entry"));
    for (const int by : {-1, 1}) {
        QToolButton* move =
            by < 0 ? iconButton("move-up", tr("Move entry up")) : iconButton("move-down", tr("Move entry down"));
        group->addBesideTitle(move);
        connect(move, &QToolButton::clicked, this, [this, by] { m_entries->moveEntry(by); });
    }
    group->addBesideTitle(add);
    group->addBesideTitle(remove);
    m_list = group->add(choiceBox(tr("List")));
    m_list->setToolTip(plainTip(tr("The list that is edited below. A place under a shared sky has two.")));
    m_entries = group->add(new EntryTable(m_session));
    connect(add, &QToolButton::clicked, m_entries, &EntryTable::addEntry);
    connect(remove, &QToolButton::clicked, m_entries, &EntryTable::removeEntry);
    connect(m_list, &QComboBox::activated, this, [this] { showEntries(false); });
    return group;
}

ValueRow* TablePanel::durationRow(const Quantity& quantity, DurationEdit edit, Milliseconds unit) {
    auto* row = new ValueRow(quantity);
    m_session.followDrags(row);
    connect(row, &ValueRow::edited, this, [=, this](double value) {
        m_session.edit(quantity.label, [&](Document& document) { return edit(document, m_named, value * unit); });
    });
    return row;
}

Outcome TablePanel::takeTable(const ambient::Object& object) {
    // A large one takes a while, and many changes leave it alone.
    if (m_takenAt == m_session.objectsGeneration()) return {};
    return ambient::readTable(object.value).map([&](ambient::WeatherTable table) {
        m_named = {object.name, std::move(table)};
        m_places->display(&m_named.table);
        m_takenAt = m_session.objectsGeneration();
    });
}

void TablePanel::followDocument() {
    const ambient::Object* object = m_session.chosen(tableType);
    const Outcome table = object ? takeTable(*object) : refuse(ViewCode::NoSuchObject);
    const bool needsValues = !table && isForUnknownValue(table.error().code);
    m_controls->setHidden(!object || needsValues);
    // While the text is broken, the last good table stays in sight and takes no edits.
    m_controls->setEnabled(table && m_session.document().isReadable());
    m_notice->setHidden(table || needsValues);
    m_notice->setText(object ? tr("This table cannot be edited here until its faults are put right. See Problems.")
                             : tr("There is no weather table yet. It gives each place its own rain, snow or fog."));
    m_create->setVisible(!object && m_session.document().format().holds(ContentKind::Ambience));
    if (!table) return;
    lockIfUnfixed(*m_slot, m_session.document().valueAt(m_named.slotPath()));
    lockIfUnfixed(*m_fade, m_session.document().valueAt(m_named.fadePath()));
    followTimeline();
    m_slot->display(m_named.table.slot / 1min);
    m_fade->display(m_named.table.fade / 1s);
    showEntries(false);
}

void TablePanel::followTimeline() {
    m_places->displayFrom(m_playback.worldTime());
    const ambient::WeatherPlace* place = m_named.table.place(m_playback.place());
    const int row = place ? static_cast<int>(place - m_named.table.places.data()) : 0;
    const QSignalBlocker silent(m_places);
    m_places->setCurrentRow(row);
    if (m_shownRow == row) return;
    m_shownRow = row;
    showEntries(true);
}

void TablePanel::forgetLostPlace() {
    if (m_playback.place().empty()) return;
    const ambient::Object* object = m_session.chosen(tableType);
    const Literal* places = object ? object->value.member("places") : nullptr;
    if (!places || !places->member(m_playback.place())) select({});
}

void TablePanel::select(const std::string& place) {
    m_playback.setPlace(place);
}

void TablePanel::showEntries(bool preferDeciding) {
    m_place->display(m_places->currentRow() < 0 ? nullptr : &m_named.table.places.at(m_places->currentRow()));
    m_entries->parentWidget()->setEnabled(m_places->currentRow() >= 0);
    if (m_places->currentRow() < 0) {
        m_entries->display({}, {});
        return;
    }
    const ambient::WeatherPlace& place = m_named.table.places.at(m_places->currentRow());
    const ambient::SharedSky* sky = m_named.table.skyOver(place.name);
    const bool showsOwn = !sky || (!preferDeciding && m_list->currentIndex() == 1);
    m_list->clear();
    if (sky) m_list->addItem(tr("The sky '%1', which decides").arg(fromUtf8(sky->id)));
    m_list->addItem(sky ? tr("Its own list, which gives only the strength") : tr("Its own list, which decides"));
    m_list->setCurrentIndex(sky && showsOwn ? 1 : 0);
    if (showsOwn)
        m_entries->display(m_named.placePath(place.name), place.entries);
    else
        m_entries->display(m_named.skyEntriesPath(sky->id), sky->entries);
}

} // namespace welkin
