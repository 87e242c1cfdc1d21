#include "editor/widgets/Row.h"

#include "editor/widgets/Plain.h"

namespace welkin {

Row::Row(const QString& label, const QString& tip) : m_label(plainLabel(label, "row")) {
    setToolTip(plainTip(tip));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(6);
    columns->addWidget(m_label);
}

void Row::add(QWidget* control, int stretch) {
    static_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
}

void Row::alignAll(const QWidget* panel) {
    const QList<Row*> rows = panel->findChildren<Row*>();
    int widest = 0;
    for (const Row* row : rows) widest = std::max(widest, row->m_label->sizeHint().width());
    for (Row* row : rows) row->m_label->setFixedWidth(widest);
}

Group::Group(const QString& title) : m_title(new QHBoxLayout) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    rows->addLayout(m_title);
    m_title->addWidget(plainLabel(title, "heading"), 1);
}

} // namespace welkin
