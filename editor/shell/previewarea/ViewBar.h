#pragma once

#include <QWidget>

class QMenu;
class QToolButton;

namespace welkin {

/// The row of buttons above the picture. Where it is narrow, those with an icon go without their words.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    ViewBar();

    /// On the left.
    QAction* addCommand(const QString& name, const QString& tip);
    QAction* addMenu(const QString& name, const QString& tip, QMenu* menu);
    void addWidget(QWidget* widget);
    /// On the right.
    QAction* addSwitch(const QString& name, const QString& tip, const QString& icon);
    /// Of its button only.
    void setShown(const QAction* action, bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeButton(const QString& name, const QString& tip);
    void fitWords();

    QHash<const QAction*, QToolButton*> m_buttons;
    QList<QToolButton*> m_switches;
};

} // namespace welkin
