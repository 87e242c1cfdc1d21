#pragma once

#include "model/base/Units.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace welkin {

class RealDayDraft;

/// A row for each report, with a box for whether it is used.
class RealDayTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Hour, Kind, Weather, Visibility, Clouds, Wind, Temperature, Use, ColumnCount };

    RealDayTableModel(const RealDayDraft& draft, Celsius air, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void boxClicked(int row);

private:
    void refresh();
    QString textAt(const QModelIndex& index) const;
    QColor colourAt(const QModelIndex& index) const;

    const RealDayDraft& m_draft;
    Celsius m_air;
    int m_rowCount = 0;
};

class RealDayTable : public QTableView {
    Q_OBJECT

public:
    RealDayTable(RealDayDraft& draft, Celsius air);

signals:
    void rowChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showNewRows();
    /// With all that are selected, if it is among them.
    void toggle(int row);

    RealDayDraft& m_draft;
};

} // namespace welkin
