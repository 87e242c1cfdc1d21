#include "editor/panels/problems/ProblemsPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/problems/FindingsModel.h"
#include "editor/panels/problems/Fixing.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

/// Past this many, each is cut to two lines, so that none has to be worded before it is in sight.
constexpr int mostFindingsInFull = 40;

class FindingPainter : public QStyledItemDelegate {
public:
    explicit FindingPainter(ProblemsPanel* panel) : QStyledItemDelegate(panel), m_panel(panel) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics& metrics = option.fontMetrics;
        if (m_panel->uniformItemSizes()) return {0, 3 * metrics.lineSpacing() + 12};
        const QRect room = wordsIn(m_panel->viewport()->rect(), index);
        const int height = metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {0, metrics.lineSpacing() + height + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, theme::raised);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.topLeft() + QPoint(10, 6), QSize(16, 16)});
        const QRect button = m_panel->fixButtonOf(index);
        const QRect words = wordsIn(option.rect, index);
        painter->setPen(theme::dim);
        painter->drawText(words, Qt::AlignTop, index.data(FindingsModel::placeRole).toString());
        painter->setPen(theme::text);
        QString message = index.data().toString();
        if (m_panel->uniformItemSizes())
            message = option.fontMetrics.elidedText(message, Qt::ElideRight, 2 * words.width() - 50);
        painter->drawText(words.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap, message);
        if (!button.isNull()) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme::selection);
            painter->drawRoundedRect(button, 5, 5);
            painter->setPen(theme::text);
            painter->drawText(button, Qt::AlignCenter, ProblemsPanel::tr("Fix"));
        }
        painter->restore();
    }

private:
    QRect wordsIn(const QRect& row, const QModelIndex& index) const {
        return row.adjusted(34, 6, -m_panel->fixButtonSize(index).width() - 14, -6);
    }

    const ProblemsPanel* m_panel;
};

} // namespace

ProblemsPanel::ProblemsPanel(Session& session) : m_session(session), m_findings(new FindingsModel(session, this)) {
    setAccessibleName(tr("Problems"));
    setAccessibleDescription(tr("Enter leads to the text. Ctrl+Enter makes the fix."));
    setModel(m_findings);
    setItemDelegate(new FindingPainter(this));
    setWordWrap(true);
    setToolTip(plainTip(accessibleDescription()));
    QLabel* placeholder = setPlaceholder(*this, {});
    setVerticalScrollMode(ScrollPerPixel);

    auto* repair = new QAction(tr("&Repair What the Game Misreads"), this);
    addAction(repair);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(repair, &QAction::triggered, this, [this] { applyRepairs(m_session, this); });
    const auto refresh = [=, this] {
        const int listed = m_findings->rowCount();
        const int accepted = static_cast<int>(m_session.contents().diagnostics.size()) - listed;
        placeholder->setText(accepted == 0 ? tr("No problems.\nThe game reads this file as it was meant.")
                                           : tr("No problems, but for %n accepted in the text.", nullptr, accepted));
        setUniformItemSizes(listed > mostFindingsInFull);
        if (!uniformItemSizes()) scheduleDelayedItemsLayout();
        bool canRepair = false;
        for (int row = 0; row < listed && !canRepair; ++row) {
            const Diagnostic& finding = m_findings->at(m_findings->index(row));
            canRepair = isRepair(finding.code) && !finding.fix.empty();
        }
        repair->setEnabled(canRepair);
    };
    connect(&session, &Session::replaced, this, refresh);
    connect(&session, &Session::changed, this, refresh);
    refresh();
}

QSize ProblemsPanel::fixButtonSize(const QModelIndex& index) const {
    if (!index.data(FindingsModel::hasFixRole).toBool()) return {0, 0};
    return {fontMetrics().horizontalAdvance(tr("Fix")) + 24, fontMetrics().height() + 10};
}

QRect ProblemsPanel::fixButtonOf(const QModelIndex& index) const {
    QRect button({}, fixButtonSize(index));
    if (button.isNull()) return {};
    button.moveCenter(visualRect(index).center());
    button.moveRight(visualRect(index).right() - 8);
    return button;
}

void ProblemsPanel::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton) return;
    if (fixButtonOf(index).contains(event->pos()))
        applyFix(m_session, m_findings->at(index), this);
    else
        m_session.pointAt(m_findings->at(index).span);
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || !currentIndex().isValid()) {
        QListView::keyPressEvent(event);
        return;
    }
    if (event->modifiers() & Qt::ControlModifier)
        applyFix(m_session, m_findings->at(currentIndex()), this);
    else
        m_session.pointAt(m_findings->at(currentIndex()).span);
}

} // namespace welkin
