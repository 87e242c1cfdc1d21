#pragma once

#include <QLabel>

namespace welkin {

/// One line of plain text that takes the width which is left, and ends in an ellipsis if that is too little.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const char* role);

    /// The tooltip is the whole text, unless another is given.
    void display(const QString& text, const QString& tip = {});
    QSize sizeHint() const override { return {0, QLabel::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace welkin
