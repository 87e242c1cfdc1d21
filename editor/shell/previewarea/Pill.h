#pragma once

#include <QWidget>

namespace welkin {

/// A few words that lie over a picture and let the mouse through.
class Pill : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    Pill(const QString& name, QWidget* parent);

    /// With a colour, it has a dot and an outline of it.
    void display(const QString& text, QColor colour = {});
    QString text() const { return m_text; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    QColor m_colour;
};

} // namespace welkin
