#include "editor/shell/files/FileDrops.h"

#include "preview/pictures/PictureFile.h"

#include <QDropEvent>
#include <QMimeData>
#include <QThread>
#include <QWidget>

namespace welkin {

FileDrops::FileDrops(QWidget* window) : QObject(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    for (QWidget* child : window->findChildren<QWidget*>()) child->installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QList<QUrl> files = drop->mimeData()->urls();
    if (!files.value(0).isLocalFile()) return false;
    // Not while a dialog or a save is waiting.
    if (QThread::currentThread()->loopLevel() > 1) {
        drop->ignore();
        return true;
    }
    // Never a move, after which a file manager would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, so that no question keeps the program that the file came from waiting.
    if (event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(
            this, [this, files] { deliver(files); }, Qt::QueuedConnection);
    return true;
}

void FileDrops::deliver(const QList<QUrl>& files) {
    QStringList toOpen;
    QStringList art;
    for (const QUrl& file : files) {
        const QString path = file.toLocalFile();
        if (isPicturePath(path) && !momentsInPicture(path))
            art << path;
        else
            toOpen << path;
    }
    emit dropped(toOpen);
    for (const QString& path : std::as_const(art)) emit droppedPicture(path);
}

} // namespace welkin
