#pragma once

#include <QObject>
#include <QUrl>

namespace welkin {

/// Takes a file that is dropped anywhere on a window, before a text field can take it as its name.
class FileDrops : public QObject {
    Q_OBJECT

public:
    /// Make it once the window has its panels.
    explicit FileDrops(QWidget* window);

signals:
    /// Files to open, pictures that Welkin saved among them.
    void dropped(const QStringList& paths);
    /// Any other picture.
    void droppedPicture(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void deliver(const QList<QUrl>& files);
};

} // namespace welkin
