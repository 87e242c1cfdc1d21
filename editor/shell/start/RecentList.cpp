#include "editor/shell/start/RecentList.h"

#include "editor/shell/files/RecentFiles.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace welkin {

RecentList::RecentList() {
    setAccessibleName(tr("Recent files"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setMaximumSectionSize(2000);
    connect(this, &RecentList::itemClicked, this, &RecentList::pickCurrent);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Remove from the List"), QKeySequence::Delete, this, [this] {
        if (currentItem()) RecentFiles::forget(currentItem()->data(0, Qt::UserRole).toString());
        fill();
    })->setShortcutContext(Qt::WidgetShortcut);
}

void RecentList::fill() {
    clear();
    // None is looked for on disk: one on a network drive that has gone would stall the window.
    for (const QString& path : RecentFiles::paths()) {
        const QFileInfo file(QDir::cleanPath(path));
        auto* row = new QTreeWidgetItem(this, {file.fileName(), QDir::toNativeSeparators(file.path())});
        row->setData(0, Qt::UserRole, path);
        row->setToolTip(1, plainTip(QDir::toNativeSeparators(path)));
        row->setData(1, Qt::ForegroundRole, theme::dim);
    }
}

void RecentList::pickCurrent() {
    if (currentItem()) emit picked(currentItem()->data(0, Qt::UserRole).toString());
}

void RecentList::showEvent(QShowEvent* event) {
    fill();
    QTreeWidget::showEvent(event);
}

void RecentList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(theme::dim);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("None yet. Open a file, or drop one on this window:\n"
                        "a scenery, a game's TypeScript, a config.lua or a .welkin file."));
}

void RecentList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return pickCurrent();
    QTreeWidget::keyPressEvent(event);
}

} // namespace welkin
