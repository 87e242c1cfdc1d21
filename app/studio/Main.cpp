#include "app/studio/Allocator.h"
#include "editor/shell/files/Recovery.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/widgets/Theme.h"
#include "preview/view/SkyWarmUp.h"
#include "translations/Language.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// Runs one window to its end. If it wants to be opened anew, these are its files.
std::optional<QStringList> runWindow(welkin::RenderThread& renderThread, const QStringList& paths) {
    welkin::MainWindow window(renderThread, std::chrono::system_clock::now);
    std::optional<QStringList> again;
    QObject::connect(&window, &welkin::MainWindow::reopenWanted, [&] {
        again.emplace();
        for (const auto& open : window.session().open())
            if (!open->document->path().isEmpty()) again->prepend(open->document->path());
    });
    window.showStartPage();
    window.show();
    // While the user chooses, so that the first sky is there at once.
    if (paths.isEmpty()) renderThread.wake(std::make_shared<welkin::SkyWarmUp>());
    QMetaObject::invokeMethod(
        &window,
        [&] {
            // First, so that a file that has unsaved work opens with it.
            window.files().startRecovery(welkin::Recovery::standardFolder());
            window.files().openAll(paths);
        },
        Qt::QueuedConnection);
    QApplication::exec();
    return again;
}

} // namespace

int main(int argc, char** argv) {
    welkin::keepMemoryLean();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Welkin"));
    QApplication::setApplicationName(QStringLiteral("welkin-studio"));
    QApplication::setApplicationDisplayName(QStringLiteral("Welkin"));
    QApplication::setDesktopFileName(QStringLiteral("welkin-studio"));
    QApplication::setApplicationVersion(QStringLiteral(WELKIN_VERSION));
    welkin::language::usePreferred();

    QCommandLineParser commandLine;
    commandLine.setApplicationDescription(QApplication::translate("Studio", "A studio for a game's sky."));
    commandLine.addHelpOption();
    commandLine.addVersionOption();
    commandLine.addPositionalArgument(
        QStringLiteral("FILE"),
        QApplication::translate(
            "Studio", "A scenery, TypeScript or its folder, a config.lua, a .welkin file, or a PNG that Welkin saved."),
        QStringLiteral("[FILE...]"));
    commandLine.process(application);

    welkin::RenderThread renderThread;
    welkin::theme::apply();
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/welkin.svg")));
    std::optional<QStringList> paths = commandLine.positionalArguments();
    while (paths) paths = runWindow(renderThread, *paths);
    // On Windows, Qt gives this function another name, and with it no implied result.
    return 0;
}
