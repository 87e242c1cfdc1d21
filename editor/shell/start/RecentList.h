#pragma once

#include <QTreeWidget>

namespace welkin {

/// The files that were last opened or saved, each with its folder.
class RecentList : public QTreeWidget {
    Q_OBJECT

public:
    RecentList();

    QSize sizeHint() const override { return {480, 170}; }

signals:
    void picked(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void pickCurrent();
};

} // namespace welkin
