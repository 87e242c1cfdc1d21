#include "app/studio/Allocator.h"
#include "editor/shell/files/Recovery.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/widgets/Theme.h"
#include "preview/view/SkyWarmUp.h"
#include "translations/Language.h"

#include <QApplication>
#include <QCommandLineParser>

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
    const QStringList paths = commandLine.positionalArguments();
    welkin::MainWindow window(renderThread, std::chrono::system_clock::now);
    window.files().readInBackground();
    window.showStartPage();
    window.show();
    // While the user chooses, so that the first sky is there at once.
    if (paths.isEmpty()) renderThread.wake(std::make_shared<welkin::SkyWarmUp>());
    QMetaObject::invokeMethod(
        &window, [&] { window.resume(welkin::Recovery::standardFolder(), paths); }, Qt::QueuedConnection);
    return QApplication::exec();
}
