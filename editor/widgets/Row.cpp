#include "editor/widgets/Row.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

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

void Row::setNameInFile(const QString& name) {
    m_nameInFile = name;
    const QString line = tr("In the file: %1").arg(name);
    setToolTip(plainTip(m_tip.isEmpty() ? line : m_tip + u'\n' + line));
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

Group::Group(const QString& title) {
    layOut(title, plainLabel(title, "heading"));
}

Group::Group(const QString& title, const QString& name, Starts starts) : m_opener(new QToolButton) {
    m_opener->setText(menuText(title));
    m_opener->setAccessibleName(tr("Fold or unfold: %1").arg(title));
    m_opener->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_opener->setIconSize({12, 12});
    m_opener->setFocusPolicy(Qt::TabFocus);
    m_opener->setCheckable(true);
    setRole(*m_opener, "heading");
    layOut(title, m_opener);

    const auto display = [this](bool isOpen) {
        m_opener->setIcon(theme::icon(isOpen ? "unfolded" : "next", theme::dim));
        m_body->setHidden(!isOpen);
    };
    const QString key = "openGroups/" + name;
    m_opener->setChecked(preferences::value(key, starts == Starts::Open).toBool());
    display(m_opener->isChecked());
    connect(m_opener, &QToolButton::toggled, this, [=](bool isOpen) {
        display(isOpen);
        preferences::setValue(key, isOpen);
    });
}

void Group::layOut(const QString& title, QWidget* heading) {
    setAccessibleName(title);
    setAccessibleRole(*this, QAccessible::Grouping);
    for (QWidget* column : {static_cast<QWidget*>(this), m_body}) {
        auto* rows = new QVBoxLayout(column);
        rows->setContentsMargins({});
        rows->setSpacing(3);
    }
    static_cast<QBoxLayout*>(layout())->addLayout(m_title);
    layout()->addWidget(m_body);
    m_title->addWidget(heading);
    m_title->addStretch(1);
}

void Group::unfoldAround(const QWidget& widget) {
    for (const QWidget* part = &widget; part; part = part->parentWidget()) {
        const auto* group = qobject_cast<const Group*>(part->parentWidget());
        if (group && group->m_opener && part == group->m_body) group->m_opener->setChecked(true);
    }
}

bool Group::isVisibleUnfolded(const QWidget& widget, const QWidget& panel) {
    for (const QWidget* part = &widget; part != &panel; part = part->parentWidget()) {
        const auto* group = qobject_cast<const Group*>(part->parentWidget());
        if (part->isHidden() && (!group || part != group->m_body)) return false;
    }
    return true;
}

} // namespace welkin
