#include "editor/panels/problems/FindingsModel.h"

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/diagnostics/Messages.h"
#include "model/document/AcceptedFindings.h"

#include <QFileInfo>

namespace welkin {

FindingsModel::FindingsModel(const Session& session, QObject* parent)
    : QAbstractListModel(parent), m_session(session),
      m_icons{theme::iconOf(Severity::Note), theme::iconOf(Severity::Warning), theme::iconOf(Severity::Error)} {
    connect(&session, &Session::leaving, this, [this] {
        beginResetModel();
        m_order.clear();
        endResetModel();
    });
    connect(&session, &Session::replaced, this, &FindingsModel::refresh);
    connect(&session, &Session::changed, this, &FindingsModel::refresh);
    refresh();
}

const Diagnostic& FindingsModel::at(const QModelIndex& index) const {
    return m_session.contents().diagnostics.at(m_order.at(index.row()));
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Diagnostic& finding = at(index);
    const Sources& sources = m_session.document().sources();
    switch (role) {
    case Qt::DisplayRole: return messageOf(finding);
    case Qt::ToolTipRole: return plainTip(messageOf(finding) + " [" + fromUtf8(nameOf(finding.code)) + u']');
    case Qt::AccessibleTextRole: return data(index, placeRole).toString() + ": " + messageOf(finding);
    case Qt::AccessibleDescriptionRole: return finding.fix.empty() ? QString() : tr("Ctrl+Enter makes the fix.");
    case Qt::DecorationRole: return m_icons.at(static_cast<std::size_t>(severityOf(finding.code)));
    case hasFixRole: return !finding.fix.empty();
    case placeRole: {
        const QString line = QString::number(sources.positionOf(finding.span).line);
        return finding.span.file == FileId::Root
                   ? tr("Line %1").arg(line)
                   : tr("%1, line %2").arg(QFileInfo(sources[finding.span.file].path).fileName(), line);
    }
    default: return {};
    }
}

void FindingsModel::refresh() {
    const Diagnostics& findings = m_session.contents().diagnostics;
    std::vector<std::size_t> order;
    AcceptedFindings accepted(m_session.document());
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (!accepted.has(findings[index])) order.push_back(index);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return severityOf(findings[index].code); });
    if (order != m_order) {
        beginResetModel();
        m_order = std::move(order);
        endResetModel();
    } else if (!m_order.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace welkin
