#pragma once

#include <QObject>

namespace welkin {

/// Takes a file that is dropped anywhere on a window, before a text field can take it as its name.
class FileDrops : public QObject {
    Q_OBJECT

public:
    explicit FileDrops(QWidget* window);

    /// Call it once the window has its panels.
    void watchPanels();

signals:
    /// A file to open. Several may be dropped at once.
    void dropped(const QString& path);
    /// A picture that Welkin saved.
    void droppedMoment(const QString& path);
    /// Any other picture.
    void droppedPicture(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void deliver(const QString& path);
};

} // namespace welkin
