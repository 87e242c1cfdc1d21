#pragma once

#include <QWidget>

class QToolButton;

namespace welkin {

/// The row of buttons above the picture. Where it is narrow, those with an icon go without their words.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    ViewBar();

    /// On the left.
    QAction* addCommand(const QString& name, const QString& tip);
    /// On the right.
    QAction* addSwitch(const QString& name, const QString& tip, const QString& icon);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeButton(const QString& name, const QString& tip);

    QList<QToolButton*> m_switches;
};

} // namespace welkin
