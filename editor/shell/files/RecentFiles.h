#pragma once

#include <QMenu>

namespace welkin {

/// A menu of the files that were last opened or saved.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static QStringList paths();
    static void remember(const QString& path);
    static void forget(const QString& path);

signals:
    void picked(const QString& path);

private:
    void fill();
};

} // namespace welkin
