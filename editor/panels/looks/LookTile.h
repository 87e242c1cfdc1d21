#pragma once

#include "model/looks/Look.h"

#include <QAbstractButton>

namespace welkin {

class RenderThread;
class Thumbnail;

/// A look's picture and name, as a button. A built-in look has its picture with it, and the user's own is drawn.
class LookTile : public QAbstractButton {
    Q_OBJECT

public:
    /// For a file that gives no look, `look` has only its name and path, and the reason as its description.
    enum class Kind { Usable, Broken };

    LookTile(Look look, Kind kind, RenderThread& thread, QWidget* parent);

    const Look& look() const { return m_look; }
    bool isBroken() const { return m_kind == Kind::Broken; }
    /// Marks the look that the edited sky has.
    void setInUse(bool isInUse);
    bool isInUse() const { return m_isInUse; }
    int heightForWidth(int width) const override;

signals:
    void menuWanted(QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect pictureArea() const;
    /// Empty for a built-in look.
    QRect menuArea() const;
    void paintPicture(QPainter& painter);

    Look m_look;
    Kind m_kind;
    bool m_isInUse = false;
    Thumbnail* m_drawn = nullptr;
    QImage m_shipped; ///< At the size at which it was last painted.
};

} // namespace welkin
