#pragma once

#include "editor/widgets/Pages.h"
#include "model/engine1681/objects/TableEdit.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace welkin {

class EntryTable;
class Group;
class PlaceGroup;
class PlaceList;
class Session;
class Playback;
class ValueRow;
struct Quantity;

/// The chosen weather table. The previews show the selected place.
class TablePanel : public Page {
    Q_OBJECT

public:
    TablePanel(Session& session, Playback& playback);

    void select(const std::string& place);

private:
    using DurationEdit = Outcome (*)(Document&, const ambient::NamedTable&, Milliseconds);

    Group* makeEntriesGroup();
    ValueRow* durationRow(const Quantity& quantity, DurationEdit edit, Milliseconds unit);
    Outcome takeTable(const ambient::Object& object);
    void followDocument();
    void followTimeline();
    void forgetLostPlace();
    void showEntries(bool preferDeciding);

    Session& m_session;
    Playback& m_playback;
    ambient::NamedTable m_named;
    std::optional<std::size_t> m_takenAt; ///< The generation of the objects.
    int m_shownRow = 0;
    QLabel* m_notice;
    QPushButton* m_create;
    QWidget* m_controls;
    PlaceList* m_places;
    PlaceGroup* m_place;
    QComboBox* m_list = nullptr;
    EntryTable* m_entries = nullptr;
    ValueRow* m_slot = nullptr;
    ValueRow* m_fade = nullptr;
};

} // namespace welkin
