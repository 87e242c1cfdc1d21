#include "editor/widgets/Row.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"

namespace welkin {

Row::Row(const QString& label, const QString& tip) : m_label(plainLabel(label, "row")), m_tip(tip) {
    setToolTip(plainTip(tip));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(6);
    columns->addWidget(m_label);
}

void Row::add(QWidget* control, int stretch) {
    if (control->toolTip().isEmpty()) control->setAccessibleDescription(m_tip);
    static_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
}

void Row::addResetGap() {
    QToolButton* gap = resetButton();
    gap->hide();
    add(gap);
}

void Row::alignAll(const QWidget* panel) {
    const QList<Row*> rows = panel->findChildren<Row*>();
    const QFontMetrics metrics = panel->fontMetrics();
    const int longestLine = metrics.horizontalAdvance(QString(15, u'0'));
    int widest = 0;
    for (const Row* row : rows) {
        const int line = metrics.horizontalAdvance(row->m_label->text()) + 2;
        row->m_label->setWordWrap(line > longestLine);
        widest = std::max(widest,
                          line > longestLine ? std::max(longestLine, row->m_label->minimumSizeHint().width()) : line);
    }
    for (Row* row : rows) row->m_label->setFixedWidth(widest);
}

Group::Group(const QString& title) : m_title(new QHBoxLayout) {
    setAccessibleName(title);
    setAccessibleRole(*this, QAccessible::Grouping);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    rows->addLayout(m_title);
    m_title->addWidget(plainLabel(title, "heading"), 1);
}

} // namespace welkin
