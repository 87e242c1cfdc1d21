#pragma once

#include "editor/shell/files/Samples.h"

#include <QAbstractButton>

namespace welkin {

/// A button with a sample's picture, and a line about it.
class SampleCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit SampleCard(const Sample& sample);

    QSize sizeHint() const override { return {320, heightForWidth(320)}; }
    QSize minimumSizeHint() const override { return {180, heightForWidth(180)}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Sample m_sample;
    QImage m_picture;
    QImage m_scaled;
};

} // namespace welkin
