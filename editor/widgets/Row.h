#pragma once

#include <QBoxLayout>
#include <QWidget>

class QLabel;

namespace welkin {

/// A label and its controls, side by side.
class Row : public QWidget {
    Q_OBJECT

public:
    explicit Row(const QString& label, const QString& tip = {});

    void add(QWidget* control, int stretch = 0);
    /// Ends the row where those end that have a reset button.
    void addResetGap();

    /// Gives the labels of all rows below `panel` one width. One that is far too long is wrapped.
    static void alignAll(const QWidget* panel);

private:
    QLabel* m_label;
    QString m_tip;
};

/// A titled group of rows.
class Group : public QWidget {
    Q_OBJECT

public:
    explicit Group(const QString& title);

    void addBesideTitle(QWidget* widget) { m_title->addWidget(widget); }

    template <typename Widget>
    Widget* add(Widget* widget) {
        layout()->addWidget(widget);
        return widget;
    }

private:
    QHBoxLayout* m_title;
};

} // namespace welkin
