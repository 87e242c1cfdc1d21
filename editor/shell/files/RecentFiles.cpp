#include "editor/shell/files/RecentFiles.h"

#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"

#include <QDir>

namespace welkin {
namespace {

constexpr auto recentFilesKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

QStringList RecentFiles::paths() {
    return preferences::value(recentFilesKey).toStringList();
}

void RecentFiles::remember(const QString& path) {
    QStringList all = paths();
    all.prepend(QFileInfo(path).absoluteFilePath());
    all.removeDuplicates();
    preferences::setValue(recentFilesKey, all.mid(0, mostRecentFiles));
}

void RecentFiles::forget(const QString& path) {
    QStringList all = paths();
    all.removeAll(path);
    preferences::setValue(recentFilesKey, all);
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : paths())
        addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { emit picked(path); });
    if (isEmpty()) addAction(tr("None yet"))->setEnabled(false);
}

} // namespace welkin
