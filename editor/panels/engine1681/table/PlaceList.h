#pragma once

#include "model/engine1681/ambient/WeatherTable.h"

#include <QListWidget>

namespace welkin {

/// The places of a table, each with its true shares and a strip of the slots ahead. Only those in sight are rolled.
class PlaceList : public QListWidget {
    Q_OBJECT

public:
    PlaceList();

    /// The table must stay as it is until the next call.
    void display(const ambient::WeatherTable* table);
    /// The strips start with the slot of `now`.
    void displayFrom(Instant now);
    /// As in "clear 57%, rain 43%".
    QString sharesOf(int row) const;
    void paintPlace(QPainter& painter, QRect area, int row) const;

private:
    const ambient::WeatherTable* m_table = nullptr;
    Instant m_now;
};

} // namespace welkin
