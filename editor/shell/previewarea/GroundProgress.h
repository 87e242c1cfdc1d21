#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace welkin {

class GroundLoading;

/// Lies over the picture while the ground loads, or is not all there, with a button to cancel or to go on.
class GroundProgress : public QWidget {
    Q_OBJECT

public:
    GroundProgress(GroundLoading& loading, QWidget* picture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void place();

    GroundLoading& m_loading;
    QLabel* m_label;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_delay;
};

} // namespace welkin
