#include "app/studio/Allocator.h"
#include "editor/widgets/Theme.h"
#include "editor/window/MainWindow.h"
#include "translations/Language.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    welkin::keepMemoryLean();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Welkin"));
    QApplication::setApplicationName(QStringLiteral("welkin-studio"));
    QApplication::setApplicationDisplayName(QStringLiteral("Welkin"));
    QApplication::setApplicationVersion(QStringLiteral(WELKIN_VERSION));
    welkin::language::usePreferred();

    QCommandLineParser commandLine;
    commandLine.setApplicationDescription(QApplication::translate("Studio", "A studio for a game's sky."));
    commandLine.addHelpOption();
    commandLine.addVersionOption();
    commandLine.addPositionalArgument(
        QStringLiteral("FILE"),
        QApplication::translate("Studio", "A scenery, TypeScript, a config.lua or a .welkin file."),
        QStringLiteral("[FILE]"));
    commandLine.process(application);

    welkin::RenderThread renderThread;
    welkin::theme::apply();
    welkin::MainWindow window(renderThread, std::chrono::system_clock::now);
    window.show();
    if (!commandLine.positionalArguments().isEmpty()) window.files().open(commandLine.positionalArguments().front());
    window.files().keepWorkInStandardFolder();
    return QApplication::exec();
}
