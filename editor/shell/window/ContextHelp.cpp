#include "editor/shell/window/ContextHelp.h"

#include "editor/shell/commands/CommandSearch.h"
#include "editor/shell/commands/WidgetCommands.h"
#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/MainWindow.h"

#include <QCoreApplication>
#include <QDir>

namespace welkin {

void searchCommands(MainWindow& window, const QMenuBar& menus) {
    std::vector<Command> commands = commandsIn(menus);
    for (Dock* dock : window.isAtStartPage() ? QList<Dock*>() : window.dockArea().docks()) {
        if (dock->isHidden()) continue;
        // Someone who asks for a panel wants to go there, where its menu entry would close it.
        const auto entry = std::ranges::find(commands, dock->toggleViewAction(), &Command::action);
        if (entry != commands.end()) entry->run = [dock] { dock->enter(); };
        std::ranges::move(commandsIn(*dock), std::back_inserter(commands));
    }
    for (const auto& open : window.session().open())
        if (!open->isStandIn())
            commands.push_back({Command::Kind::File,
                                open->name(),
                                QDir::toNativeSeparators(open->document->path()),
                                {},
                                [&window, id = open->id] { window.files().show(id); }});
    for (const manual::Topic& topic : manual::topics())
        commands.push_back({Command::Kind::Topic,
                            topic.heading,
                            QCoreApplication::translate("ContextHelp", "Manual › %1").arg(topic.page),
                            {},
                            [&window, link = topic.link] { ManualWindow::open(window, link); }});
    (new CommandSearch(std::move(commands), window))->show();
}

QString currentTopic(MainWindow& window, const PreviewArea& preview) {
    if (window.isAtStartPage()) return manual::contents;
    if (const Dock* dock = window.dockArea().currentDock()) return dock->info().manualLink();
    return preview.isInTimeline(window.focusWidget()) ? "qa.md#the-timeline" : "studio.md#preview";
}

} // namespace welkin
