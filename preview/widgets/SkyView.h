#pragma once

#include "preview/view/SharpPart.h"
#include "preview/view/SkyViewClient.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace welkin {

class DrawingNote;
class PictureSurface;
class RepaintPacer;

/// The sky preview. It wraps the QOpenGLWidget, so that where OpenGL cannot be used it can show the reason instead
/// and leave the rest of the window working. It draws only while it is visible and has something new to show.
class SkyView : public QWidget {
    Q_OBJECT

public:
    /// The thread must outlive the view.
    explicit SkyView(RenderThread& thread, QWidget* parent = nullptr);
    ~SkyView() override;

    /// Gradual is for a world that runs on by itself. Its small steps are drawn sharp and without haste, which leaves
    /// the render thread time for thumbnails; a great step is drafted at once, as ever.
    enum class Pace { Immediate, Gradual };

    /// `ground` is the one that the Moment names, if any. Without it the view says so, and shows no picture.
    void setMoment(const Moment& moment, Pace pace = Pace::Immediate,
                   std::shared_ptr<const ground::Ground> ground = {});

    /// The last frame shown, in device pixels.
    QImage picture() const { return m_picture; }
    /// Whether that shows the last Moment with its clouds at full size, and whether it is its final picture.
    bool isSharp() const { return m_finish != Finish::Draft; }
    bool isSettled() const { return m_finish == Finish::Settled; }
    /// Why the view is empty, if it cannot draw.
    QString failure() const;

    QSize sizeHint() const override { return {960, 540}; }

signals:
    /// The user asks for this camera. The view shows it once it comes back in a Moment.
    void cameraChanged(const welkin::Camera& camera);
    void frameShown();
    void settled();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Finish = SkyViewClient::Finish;

    void requestFrame();
    void receive(const SkyViewClient::Delivery& result);
    std::optional<SharpPart> sharpPartOf(const SkyViewClient::Delivery& result);
    void showFailure(const QString& reason);
    Camera camera() const { return m_moment ? m_moment->camera : Camera{}; }

    RenderThread& m_thread;
    std::shared_ptr<SkyViewClient> m_client;
    PictureSurface* m_surface = nullptr;
    RepaintPacer* m_repaints = nullptr;
    QLabel* m_notice;
    DrawingNote* m_note;
    std::optional<Moment> m_moment;
    std::shared_ptr<const ground::Ground> m_ground;
    std::optional<SkyViewClient::Request> m_request;
    QImage m_picture;
    std::optional<SkyViewClient::Delivery> m_lastSharp; ///< Kept while only the direction of the view changes.
    Finish m_finish = Finish::Draft;
    bool m_warmedUp = false;
    bool m_isGradual = false;
    QElapsedTimer m_sinceRequest;
    QTimer m_resting;
    QPointF m_pointer;
};

} // namespace welkin
