#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "preview/view/RenderThread.h"

#include <QElapsedTimer>
#include <QImage>
#include <QSet>
#include <QTimer>
#include <QWidget>

namespace welkin {

class PictureSurface;

namespace village {
struct Layout;
}

/// The village, alive for as long as it is in sight. The arrow keys or W, A, S and D walk the hero.
/// On a map, a drag pans, the wheel zooms, and a double click puts the hero down.
class PixelView : public QWidget {
    Q_OBJECT

public:
    /// The thread must outlive the view.
    explicit PixelView(RenderThread& thread);
    ~PixelView() override;

    /// The view keeps its own time, which moves the effects at the speed of life, and its own hero and camera.
    void setMoment(const ambient::PixelMoment& moment);
    /// While set, the view shows exactly this, and nothing moves.
    void setStill(std::optional<ambient::PixelMoment> still);
    const ambient::PixelMoment& moment() const { return m_still ? *m_still : m_moment; }
    /// The last frame shown, in device pixels.
    QImage picture() const { return m_picture; }
    village::Layout villageLayout() const;
    /// In the pixels of the backdrop or of the village.
    ambient::Point pointAt(QPointF position) const;

signals:
    void frameShown();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Client;

    bool showsMap() const;
    /// Puts that point of the backdrop at `position`, or as near as the map's edges allow.
    void panTo(ambient::Point point, QPointF position);
    void zoomBy(int steps, QPointF position);
    void walk(Seconds step);
    void tick();
    void receive(const QImage& picture);
    void receiveFailure(const QString& reason);

    RenderThread& m_thread;
    std::shared_ptr<Client> m_client;
    PictureSurface* m_surface = nullptr;
    ambient::PixelMoment m_moment;
    std::optional<ambient::PixelMoment> m_still;
    QSize m_stillDrawnAt;
    QImage m_picture;
    QSet<int> m_heldKeys;
    std::optional<ambient::Point> m_grabbed;
    int m_wheelTurn = 0;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    bool m_waiting = false;
    bool m_hasFailed = false;
};

} // namespace welkin
