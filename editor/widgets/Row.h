#pragma once

#include <QBoxLayout>
#include <QWidget>

class QLabel;
class QToolButton;

namespace welkin {

/// A label and its controls, side by side.
class Row : public QWidget {
    Q_OBJECT

public:
    explicit Row(const QString& label, const QString& tip = {});

    void add(QWidget* control, int stretch = 0);
    /// Ends the row where those end that have a reset button.
    void addResetGap();

    /// What the game's files call the value. The tooltip ends with it, and the command search knows it.
    void setNameInFile(const QString& name);
    const QString& nameInFile() const { return m_nameInFile; }

    /// Gives the labels of all rows below `panel` one width. One that is far too long is wrapped.
    static void alignAll(const QWidget* panel);

private:
    QLabel* m_label;
    QString m_tip;
    QString m_nameInFile;
};

/// A titled group of rows.
class Group : public QWidget {
    Q_OBJECT

public:
    enum class Starts { Open, Folded };

    explicit Group(const QString& title);
    /// One that a click on its title folds. The settings remember that under `name`, which is never translated.
    Group(const QString& title, const QString& name, Starts starts = Starts::Open);

    /// Opens every folded group that hides the widget.
    static void unfoldAround(const QWidget& widget);
    /// Whether the widget would be visible in `panel` with no group folded.
    static bool isVisibleUnfolded(const QWidget& widget, const QWidget& panel);

    void addBesideTitle(QWidget* widget) { m_title->addWidget(widget); }

    template <typename Widget>
    Widget* add(Widget* widget) {
        m_body->layout()->addWidget(widget);
        return widget;
    }

private:
    void layOut(const QString& title, QWidget* heading);

    QHBoxLayout* m_title = new QHBoxLayout;
    QWidget* m_body = new QWidget;
    QToolButton* m_opener = nullptr;
};

} // namespace welkin
