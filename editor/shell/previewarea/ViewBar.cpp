#include "editor/shell/previewarea/ViewBar.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

namespace welkin {

ViewBar::ViewBar() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    row->setSpacing(2);
    row->addStretch();
}

QAction* ViewBar::addCommand(const QString& name, const QString& tip) {
    QToolButton* button = makeButton(name, tip);
    addWidget(button);
    return button->defaultAction();
}

QAction* ViewBar::addMenu(const QString& name, const QString& tip, QMenu* menu) {
    QAction* action = addCommand(name, tip);
    action->setMenu(menu);
    m_buttons.value(action)->setPopupMode(QToolButton::InstantPopup);
    return action;
}

void ViewBar::addWidget(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - m_switches.size() - 1, widget);
}

QAction* ViewBar::addSwitch(const QString& name, const QString& tip, const QString& icon) {
    QToolButton* button = m_switches.emplace_back(makeButton(name, name + u'\n' + tip));
    layout()->addWidget(button);
    QAction* action = button->defaultAction();
    action->setCheckable(true);
    action->setIcon(theme::icon(icon, theme::dim));
    action->setIconVisibleInMenu(false);
    return action;
}

QToolButton* ViewBar::makeButton(const QString& name, const QString& tip) {
    auto* action = new QAction(name, this);
    action->setToolTip(plainTip(tip));
    auto* button = m_buttons[action] = new QToolButton;
    button->setDefaultAction(action);
    setRole(*button, "choice");
    button->setFocusPolicy(Qt::TabFocus);
    // In a narrow window its words are cut short, rather than the panels beside it.
    button->setMinimumWidth(36);
    return button;
}

void ViewBar::setShown(const QAction* action, bool shown) {
    QToolButton* button = m_buttons.value(action);
    if (button->isVisibleTo(this) == shown) return;
    button->setVisible(shown);
    fitWords();
}

void ViewBar::resizeEvent(QResizeEvent* /*event*/) {
    fitWords();
}

void ViewBar::fitWords() {
    for (QToolButton* button : m_switches) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (sizeHint().width() <= width()) return;
    for (QToolButton* button : m_switches) button->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

} // namespace welkin
