#include "tests/ui/monkey/Targets.h"

#include "editor/widgets/InSight.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QScrollArea>

#include <map>

namespace welkin::test {
namespace {

bool inheritsOneOf(const QWidget& widget, std::initializer_list<const char*> classes) {
    return std::ranges::any_of(classes, [&](const char* name) { return widget.inherits(name); });
}

void collectControls(QWidget& widget, QWidgetList& controls) {
    if (!widget.isEnabled() || widget.size().isEmpty() || !isShowing(widget)) return;
    const bool takesFocus = widget.focusPolicy() != Qt::NoFocus && !widget.focusProxy();
    if (takesFocus ||
        inheritsOneOf(widget, {"QAbstractButton", "QAbstractSlider", "QTabBar", "QMenuBar", "QMenu", "QHeaderView"}))
        controls << &widget;
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->isWindow()) collectControls(*child, controls);
}

} // namespace

QWidgetList controlsIn(QWidget& window) {
    QWidgetList controls;
    collectControls(window, controls);
    return controls;
}

QWidgetList fieldsIn(QWidget& window) {
    QWidgetList fields = controlsIn(window);
    fields.removeIf([](const QWidget* each) {
        return !inheritsOneOf(*each,
                              {"QLineEdit", "QAbstractSpinBox", "QPlainTextEdit", "QsciScintilla", "QTableView"});
    });
    return fields;
}

QWidget& favouriteOf(const QWidgetList& widgets, std::size_t dice) {
    std::map<std::string, int> namesakes;
    std::map<std::size_t, QWidget*> ranked;
    for (QWidget* widget : widgets) {
        const std::string name = describe(*widget);
        ranked[std::hash<std::string>()(std::to_string(dice) + name + std::to_string(namesakes[name]++))] = widget;
    }
    return *ranked.begin()->second;
}

void scrollTo(const QWidget& widget, QPoint point) {
    for (QWidget* around = widget.parentWidget(); around; around = around->parentWidget()) {
        auto* area = qobject_cast<QScrollArea*>(around);
        if (!area || !area->widget() || !area->widget()->isAncestorOf(&widget)) continue;
        const QPoint inPage = widget.mapTo(area->widget(), point);
        area->ensureVisible(inPage.x(), inPage.y(), 1, 1);
    }
}

std::string describe(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QString name = button && widget.accessibleName().isEmpty() ? button->text() : widget.accessibleName();
    QString text = QStringLiteral("%1 '%2'").arg(widget.metaObject()->className(), name);
    for (const QWidget* around = &widget; around; around = around->parentWidget())
        if (qobject_cast<const QDockWidget*>(around)) text += " in " + around->objectName();
    return text.toStdString();
}

} // namespace welkin::test
