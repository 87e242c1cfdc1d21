#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <QAbstractListModel>

namespace welkin {

class Session;

/// The document's findings that it does not accept, gravest first. They are worded only when a view asks.
class FindingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int placeRole = Qt::UserRole;
    static constexpr int hasFixRole = Qt::UserRole + 1;

    FindingsModel(const Session& session, QObject* parent);

    const Diagnostic& at(const QModelIndex& index) const;
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();

    const Session& m_session;
    std::vector<std::size_t> m_order;
    std::array<QVariant, 3> m_icons;
};

} // namespace welkin
