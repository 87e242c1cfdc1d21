#include "editor/widgets/Accessible.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace welkin {
namespace {

constexpr const char* roleProperty = "accessibleRole";
constexpr const char* valueProperty = "accessibleValue";

class PaintedWidget : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QAccessible::Role role() const override {
        return static_cast<QAccessible::Role>(object()->property(roleProperty).toInt());
    }

    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Value ? object()->property(valueProperty).toString()
                                           : QAccessibleWidget::text(which);
    }
};

QAccessibleInterface* paintedWidgetFor(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    return widget && widget->property(roleProperty).isValid() ? new PaintedWidget(widget) : nullptr;
}

} // namespace

void setAccessibleRole(QWidget& widget, QAccessible::Role role) {
    QAccessible::installFactory(paintedWidgetFor);
    widget.setProperty(roleProperty, static_cast<int>(role));
    // Qt may have made a stock one already.
    QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&widget)));
}

void setAccessibleValue(QWidget& widget, const QString& value) {
    if (widget.property(valueProperty) == value) return;
    widget.setProperty(valueProperty, value);
    QAccessibleValueChangeEvent change(&widget, value);
    QAccessible::updateAccessibility(&change);
}

} // namespace welkin
