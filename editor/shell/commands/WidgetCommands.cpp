#include "editor/shell/commands/WidgetCommands.h"

#include "editor/widgets/Row.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>

namespace welkin {
namespace {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(QStringLiteral("&(.)"));
    return text.replace(mark, QStringLiteral("\\1"));
}

QString placeBelow(const QString& place, const QString& name) {
    return place.isEmpty() ? name : place + QStringLiteral(" › ") + name;
}

void addMenuCommands(const QWidget& menu, const QString& place, std::vector<Command>& commands) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) continue;
        const QString name = withoutMnemonic(action->text());
        if (QMenu* below = action->menu()) {
            // Some menus fill themselves only when they are about to be seen.
            emit below->aboutToShow();
            addMenuCommands(*below, placeBelow(place, name), commands);
            continue;
        }
        commands.push_back({Command::Kind::Action, name, place, action->shortcut().toString(QKeySequence::NativeText),
                            [alive = QPointer(action)] {
                                if (alive) alive->trigger();
                            },
                            action});
    }
}

QString spokenName(const QWidget& control) {
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return button && control.accessibleName().isEmpty() ? withoutMnemonic(button->text()) : control.accessibleName();
}

QString nameInFileOf(const QWidget& control) {
    const auto* row = qobject_cast<const Row*>(control.parentWidget());
    return row ? row->nameInFile() : QString();
}

void reveal(QWidget& control, QDockWidget& dock) {
    dock.raise();
    dock.activateWindow();
    Group::unfoldAround(control);
    control.setFocus(Qt::TabFocusReason);
    for (QWidget* parent = control.parentWidget(); parent != &dock; parent = parent->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(&control);
}

} // namespace

std::vector<Command> commandsIn(const QMenuBar& menus) {
    std::vector<Command> commands;
    addMenuCommands(menus, {}, commands);
    return commands;
}

std::vector<Command> commandsIn(QDockWidget& dock) {
    std::vector<Command> commands;
    for (QWidget* control : dock.widget()->findChildren<QWidget*>()) {
        const QString name = spokenName(*control);
        if (name.isEmpty() || !(control->focusPolicy() & Qt::TabFocus) || !control->isEnabled() ||
            !Group::isVisibleUnfolded(*control, dock) || control->window() != dock.window())
            continue;
        QString group;
        for (const QWidget* parent = control->parentWidget(); parent != dock.widget(); parent = parent->parentWidget())
            if (!parent->accessibleName().isEmpty() && parent->accessibleName() != name)
                group = parent->accessibleName();
        const QString place = group.isEmpty() ? dock.windowTitle() : placeBelow(dock.windowTitle(), group);
        // Of a slider and the box beside it, the box: a value can be typed there.
        std::erase_if(commands, [&](const Command& each) { return each.name == name && each.place == place; });
        commands.push_back({Command::Kind::Value,
                            name,
                            place,
                            {},
                            [alive = QPointer(control), &dock] {
                                if (alive && dock.isAncestorOf(alive)) reveal(*alive, dock);
                            },
                            nullptr,
                            nameInFileOf(*control)});
    }
    return commands;
}

} // namespace welkin
