#pragma once

#include "preview/pictures/SheetCanvas.h"

#include <QAbstractScrollArea>

#include <optional>

namespace welkin {

/// A contact sheet, made small enough to fit, or pixel for pixel.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The canvas must outlive the view.
    explicit SheetView(const std::optional<SheetCanvas>& canvas);

    void setFullSize(bool full);
    /// After the canvas has changed.
    void followSheet();

    QSize sizeHint() const override { return {900, 500}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const std::optional<SheetCanvas>& m_canvas;
    bool m_isFullSize = false;
};

} // namespace welkin
