#pragma once

#include "model/engine1681/ambient/WeatherTable.h"

#include <QListView>
#include <QStringListModel>

namespace welkin {

/// The places of a table, each with its true shares and a strip of the slots ahead. Only those in sight are rolled.
class PlaceList : public QListView {
    Q_OBJECT

public:
    PlaceList();

    /// The table must stay as it is until the next call.
    void display(const ambient::WeatherTable* table);
    /// The strips start with the slot of `now`.
    void displayFrom(Instant now);
    /// -1 if there is no place.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentIndex(m_names->index(row)); }
    /// As in "clear 57%, rain 43%".
    QString sharesOf(int row) const;
    void paintPlace(QPainter& painter, QRect area, int row) const;

signals:
    void currentRowChanged(int row);

private:
    QStringListModel* m_names = new QStringListModel(this);
    const ambient::WeatherTable* m_table = nullptr;
    Instant m_now;
};

} // namespace welkin
