#pragma once

#include "model/weather/Moment.h"

#include <QImage>
#include <QWidget>

#include <memory>

namespace welkin {

namespace ground {
class Ground;
}

class RenderThread;

/// A small picture of a sky. It is drawn off the GUI thread, after the preview, and only while it is in sight.
class Thumbnail : public QWidget {
    Q_OBJECT

public:
    /// The thread must outlive the widget.
    explicit Thumbnail(RenderThread& thread, QSize size = {128, 72});
    ~Thumbnail() override;

    /// The last picture stays until the new one is ready.
    void setMoment(const Moment& moment, std::shared_ptr<const ground::Ground> ground = {});
    QImage picture() const { return m_picture; }
    bool isUpToDate() const { return m_wanted == m_drawn; }

protected:
    /// Of the picture that is shown.
    const std::optional<Moment>& drawn() const { return m_drawn; }
    void paintEvent(QPaintEvent* event) override;

private:
    class Client;

    RenderThread& m_thread;
    std::shared_ptr<Client> m_client;
    std::optional<Moment> m_wanted;
    std::shared_ptr<const ground::Ground> m_ground;
    std::optional<Moment> m_drawn;
    QImage m_picture;
};

} // namespace welkin
