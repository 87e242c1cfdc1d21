#include "editor/widgets/TabOrder.h"

#include "editor/widgets/InSight.h"

#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>

#include <algorithm>

namespace welkin {
namespace {

void collectLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout()) collectLaidOut(*item->layout(), widgets);
        if (item->widget()) widgets << item->widget();
    }
}

/// Those of its layout, then the others as they are read.
QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList laidOut;
    if (parent.layout() && !qobject_cast<const QMainWindow*>(&parent)) collectLaidOut(*parent.layout(), laidOut);
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return laidOut.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

void collectInSight(QWidget& widget, QWidgetList& widgets) {
    widgets << &widget;
    for (QWidget* child : childrenInOrder(widget))
        if (!child->isWindow() && isShowing(*child)) collectInSight(*child, widgets);
}

} // namespace

bool moveFocus(QWidget& window, bool forwards) {
    QWidgetList order;
    collectInSight(window, order);
    if (!forwards) std::ranges::reverse(order);
    std::rotate(order.begin(), order.begin() + order.indexOf(window.focusWidget()) + 1, order.end());
    const auto next = std::ranges::find_if(order, [](const QWidget* widget) {
        return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
    });
    if (next == order.end()) return false;
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* around = (*next)->parentWidget(); around; around = around->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(around)) area->ensureWidgetVisible(*next);
    return true;
}

} // namespace welkin
