#pragma once

#include <QPushButton>

namespace welkin {

/// A swatch that opens a colour picker. Trying colours in it counts as one drag, so the picture can follow.
class ColourButton : public QPushButton {
    Q_OBJECT

public:
    enum class Alpha { Opaque, Editable };

    explicit ColourButton(const QString& name, Alpha alpha = Alpha::Opaque);

    void display(QColor colour);
    QSize sizeHint() const override { return {96, QPushButton::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {28, sizeHint().height()}; }

signals:
    void edited(QColor colour);
    void dragStarted();
    void dragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void pick();

    Alpha m_alpha;
    QColor m_colour;
};

} // namespace welkin
