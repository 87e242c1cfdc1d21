#include "editor/widgets/DragWidget.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Pages.h"
#include "tests/ui/Studio.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>

#include <set>

namespace welkin::test {
namespace {

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
    return (qobject_cast<const Kinds*>(widget) || ...);
}

bool isValueControl(const QWidget* widget) {
    return isOneOf<QAbstractSpinBox, QAbstractSlider, QComboBox, QLineEdit, DragWidget>(widget) ||
           widget->inherits("QCheckBox") || widget->inherits("welkin::ColourButton");
}

/// Qt's own parts of a control, a dock or a menu bar are worked through their whole.
bool isInteractive(const QWidget* widget) {
    if (!widget->isEnabled() || widget->focusProxy() || isOneOf<QScrollBar>(widget) ||
        widget->inherits("QHeaderView") || widget->objectName().startsWith("qt_") ||
        isOneOf<QTabBar, QLineEdit>(widget->parentWidget()))
        return false;
    return (widget->focusPolicy() & Qt::TabFocus) || isValueControl(widget) ||
           isOneOf<QAbstractButton, QAbstractItemView, QTabBar>(widget);
}

/// A widget without a tooltip shows that of its row.
QString tipOf(const QWidget* widget) {
    while (widget && widget->toolTip().isEmpty()) widget = widget->parentWidget();
    return widget ? widget->toolTip() : QString();
}

QString nameOf(QWidget* widget) {
    // On some systems Qt names a list by its present choice.
    if (isOneOf<QComboBox>(widget)) return widget->accessibleName();
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QList<QAbstractButton*> alternativesTo(const QAbstractButton& button) {
    if (button.group()) return button.group()->buttons();
    auto siblings = button.parentWidget()->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly);
    siblings.removeIf([&](const QAbstractButton* other) { return !button.autoExclusive() || !other->autoExclusive(); });
    return siblings;
}

class Access : public Studio, public testing::WithParamInterface<const char*> {
protected:
    /// What Tab stops at, with the buttons that the arrow keys reach from there.
    std::set<const QWidget*> reachedByTab() {
        std::set<const QWidget*> reached;
        // A date takes a press for each of its parts, and an editor types the tab until it is left.
        constexpr int mostPresses = 4;
        QTest::keyClick(window.get(), Qt::Key_Tab);
        for (QWidget* stop = window->focusWidget(); stop && reached.insert(stop).second; stop = window->focusWidget()) {
            if (!isShowing(*stop)) fault(stop, "takes the focus while out of sight");
            QWidget* pressed = stop->inherits("QsciScintilla") ? window.get() : stop;
            for (int count = 0; count < mostPresses && window->focusWidget() == stop; ++count)
                QTest::keyClick(pressed, Qt::Key_Tab);
            if (window->focusWidget() == stop) fault(stop, "does not let Tab leave");
        }
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>())
            if (reached.contains(button))
                for (const QAbstractButton* other : alternativesTo(*button)) reached.insert(other);
        return reached;
    }

    void inspectWhatShows() {
        QApplication::processEvents();
        QWidgetList fresh = window->findChildren<QWidget*>();
        fresh.removeIf(
            [&](QWidget* each) { return !isShowing(*each) || !isInteractive(each) || !inspected.insert(each).second; });
        if (fresh.isEmpty()) return;
        const std::set<const QWidget*> reached = reachedByTab();
        for (QWidget* widget : fresh) {
            if (!reached.contains(widget)) fault(widget, "cannot be reached with Tab");
            if (nameOf(widget).isEmpty() && !isOneOf<QTabBar>(widget)) fault(widget, "has no accessible name");
            if (isValueControl(widget) && tipOf(widget).isEmpty()) fault(widget, "has no tooltip");
            if (isOneOf<QDoubleSpinBox, QSpinBox>(widget) && !tipOf(widget).contains(QRegularExpression("\\d")))
                fault(widget, "has no range in its tooltip");
            const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
            if (spoken->role() == QAccessible::Client) fault(widget, "has no role");
            if (isOneOf<DragWidget>(widget) && spoken->text(QAccessible::Value).isEmpty())
                fault(widget, "has no value");
        }
    }

    void fault(QWidget* widget, const char* what) {
        QString place = QStringLiteral("%1 '%2'").arg(widget->metaObject()->className(), nameOf(widget));
        for (const QWidget* around = widget->parentWidget(); around != window.get(); around = around->parentWidget())
            if (const QString type = around->metaObject()->className(); type.startsWith("welkin::"))
                place.prepend(type.mid(8) + " > ");
        faults.insert(place.toStdString() + ' ' + what);
    }

    std::set<const QWidget*> inspected;
    std::set<std::string> faults;
};

TEST_P(Access, EveryControlHasANameATabStopAndATip) {
    QFile sample(QStringLiteral(":/samples/") + GetParam());
    ASSERT_TRUE(sample.open(QIODevice::ReadOnly));
    open(sample.readAll().toStdString(), GetParam());
    EXPECT_THAT(document().contents().diagnostics, testing::IsEmpty());
    for (const Qt::Key workspace : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
        press(workspace);
        if (workspace == Qt::Key_F7) press(Qt::Key_K, Qt::ControlModifier);
        for (QDockWidget* dock : window->findChildren<QDockWidget*>()) {
            if (dock->isHidden()) continue;
            dock->raise();
            inspectWhatShows();
            auto* pages = dock->findChild<Pages*>();
            for (int page = 1; pages && page < pages->count(); ++page) {
                pages->showPage(page);
                inspectWhatShows();
            }
        }
    }
    EXPECT_GT(inspected.size(), 80U);
    EXPECT_EQ(steps(), 0) << "moving the focus edits nothing";
    for (const std::string& each : faults) ADD_FAILURE() << each;
}

TEST_F(Access, TheRoutePanelAndTheCameraHaveThemToo) {
    window->files().openSample("valley.scn");
    pickTab("route");
    ASSERT_TRUE(eventually([&] { return peek<QAbstractButton>("Ride")->isEnabled(); }));
    inspectWhatShows();
    EXPECT_TRUE(inspected.contains(peek<QWidget>("Top of the fog")));
    for (const std::string& each : faults) ADD_FAILURE() << each;
}

INSTANTIATE_TEST_SUITE_P(Samples, Access, testing::Values("summer.scn", "ambient.ts", "config.lua"),
                         [](const auto& sample) { return QFileInfo(sample.param).baseName().toStdString(); });

} // namespace
} // namespace welkin::test
