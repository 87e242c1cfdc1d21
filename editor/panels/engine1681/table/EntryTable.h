#pragma once

#include "model/engine1681/ambient/WeatherTable.h"
#include "model/tree/TreePath.h"

#include <QTableWidget>

namespace welkin {

class Session;
struct Literal;

/// One list of a weather table: kinds, weights, ranges of intensity and shares, edited in place.
class EntryTable : public QTableWidget {
    Q_OBJECT

public:
    explicit EntryTable(Session& session);

    /// `path` leads to the list in the document.
    void display(TreePath path, std::vector<ambient::WeatherEntry> entries);
    void addEntry();
    void removeEntry();
    void moveEntry(int by);

private:
    enum Column { KindColumn, WeightColumn, LowColumn, HighColumn, ShareColumn, ColumnCount };

    static QString meaningOf(int column);
    const Literal* writtenAt(int row, int column) const;
    void write(int row, int column);
    void writeNumber(int row, int column, double number);

    Session& m_session;
    TreePath m_path;
    std::vector<ambient::WeatherEntry> m_entries;
};

} // namespace welkin
