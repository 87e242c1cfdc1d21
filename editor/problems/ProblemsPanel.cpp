#include "editor/problems/ProblemsPanel.h"

#include "editor/problems/FindingsModel.h"
#include "editor/problems/Fixing.h"
#include "editor/session/Session.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

class FindingPainter : public QStyledItemDelegate {
public:
    explicit FindingPainter(ProblemsPanel* panel) : QStyledItemDelegate(panel), m_panel(panel) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 3 * option.fontMetrics.lineSpacing() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, theme::raised);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.topLeft() + QPoint(10, 6), QSize(16, 16)});
        const QRect button = m_panel->fixButtonOf(index);
        const QRect words = option.rect.adjusted(34, 6, -button.width() - 14, -6);
        painter->setPen(theme::dim);
        painter->drawText(words, Qt::AlignTop, index.data(FindingsModel::placeRole).toString());
        painter->setPen(theme::text);
        painter->drawText(
            words.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, 2 * words.width() - 50));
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
    const ProblemsPanel* m_panel;
};

} // namespace

ProblemsPanel::ProblemsPanel(Session& session) : m_session(session), m_findings(new FindingsModel(session, this)) {
    setAccessibleName(tr("Problems"));
    setAccessibleDescription(tr("Enter leads to the text. Ctrl+Enter makes the fix."));
    setModel(m_findings);
    setItemDelegate(new FindingPainter(this));
    setUniformItemSizes(true);
    setToolTip(plainTip(accessibleDescription()));
    setPlaceholder(*this, tr("No problems.\nThe game reads this file as it was meant."));
    setVerticalScrollMode(ScrollPerPixel);

    auto* repair = new QAction(tr("&Repair What the Game Misreads"), this);
    addAction(repair);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(repair, &QAction::triggered, this, [this] { applyRepairs(m_session, this); });
    const auto refresh = [=, this] {
        repair->setEnabled(std::ranges::any_of(m_session.project().diagnostics, [](const Diagnostic& each) {
            return isRepair(each.code) && !each.fix.empty();
        }));
    };
    connect(&session, &Session::changed, this, refresh);
    refresh();
}

QRect ProblemsPanel::fixButtonOf(const QModelIndex& index) const {
    if (!index.data(FindingsModel::hasFixRole).toBool()) return {};
    QRect button(0, 0, fontMetrics().horizontalAdvance(tr("Fix")) + 24, fontMetrics().height() + 10);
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
        emit m_session.pointedAt(m_findings->at(index).span);
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || !currentIndex().isValid())
        return QListView::keyPressEvent(event);
    if (event->modifiers() & Qt::ControlModifier)
        applyFix(m_session, m_findings->at(currentIndex()), this);
    else
        emit m_session.pointedAt(m_findings->at(currentIndex()).span);
}

} // namespace welkin
