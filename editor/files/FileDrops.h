#pragma once

#include <QObject>

namespace welkin {

/// Takes a file that is dropped anywhere on a window, before a text field can take it as its name.
class FileDrops : public QObject {
    Q_OBJECT

public:
    /// Make it once the window has its panels.
    explicit FileDrops(QWidget* window);

signals:
    void dropped(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace welkin
