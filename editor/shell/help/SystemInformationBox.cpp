#include "editor/shell/help/SystemInformationBox.h"

#include "editor/core/Background.h"
#include "model/base/diagnostics/Messages.h"
#include "preview/pictures/SystemCheck.h"

#include <QClipboard>
#include <QGuiApplication>

namespace welkin {
namespace {

QString systemReport(const QString& welkinVersion, const SystemCheck::Fact& display) {
    SystemCheck check;
    QStringList lines;
    for (const SystemCheck::Fact& fact : check.facts(welkinVersion)) lines << fact.line();
    lines << display.line();
    for (const SystemCheck::Test& test : check.selfTest()) lines << test.line();
    return lines.join(u'\n');
}

} // namespace

SystemInformationBox::SystemInformationBox(QWidget* parent)
    : QMessageBox(NoIcon, tr("System Information"), tr("Testing the graphics driver…"), Close, parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setTextFormat(Qt::PlainText);
    const SystemCheck::Fact display{
        "display", tr("Display"),
        QStringLiteral("%1, %2%").arg(QGuiApplication::platformName()).arg(qRound(100 * parent->devicePixelRatio()))};
    inBackground(
        this, [display, version = QCoreApplication::applicationVersion()] { return systemReport(version, display); },
        [this](const Result<QString>& report) {
            if (report)
                showAndCopy(*report);
            else
                setText(messageOf(report.error()));
        });
    open();
}

void SystemInformationBox::showAndCopy(const QString& report) {
    QGuiApplication::clipboard()->setText(report);
    setText(tr("This is now on the clipboard. Paste it into your bug report.") + QStringLiteral("\n\n") + report);
}

} // namespace welkin
