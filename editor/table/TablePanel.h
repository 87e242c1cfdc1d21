#pragma once

#include "model/ambient/WeatherTable.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace welkin {

class EntryTable;
class Group;
class PlaceList;
class Session;
class Timeline;
class ValueRow;
struct Quantity;

/// The document's first weather table. The previews show the selected place.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(Session& session, Timeline& timeline);

private:
    Group* makeEntriesGroup();
    ValueRow* durationRow(const Quantity& quantity, const char* field, Milliseconds unit);
    void followDocument();
    void showEntries(bool preferDeciding);

    Session& m_session;
    Timeline& m_timeline;
    std::string m_name;
    ambient::WeatherTable m_table;
    QLabel* m_notice;
    QWidget* m_controls;
    PlaceList* m_places;
    QComboBox* m_list = nullptr;
    EntryTable* m_entries = nullptr;
    ValueRow* m_slot = nullptr;
    ValueRow* m_fade = nullptr;
};

} // namespace welkin
