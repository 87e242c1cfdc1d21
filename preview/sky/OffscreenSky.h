#pragma once

#include "model/viewing/moment/SkyQuality.h"
#include "model/weather/Moment.h"
#include "preview/gl/Driver.h"
#include "preview/sky/RenderDevice.h"

#include <QImage>

#include <tl/expected.hpp>

#include <memory>

namespace welkin {

namespace ground {
class Ground;
}

class SkyRenderer;
struct RadianceImage;

/// Draws skies without a display or an application object, on the thread that made it, which must not be one
/// that paints OpenGL widgets. The same Moment gives the same picture, whatever was drawn before.
class OffscreenSky {
public:
    /// Or the reason why OpenGL cannot be used.
    static tl::expected<std::unique_ptr<OffscreenSky>, QString> create();
    ~OffscreenSky();

    /// For the Moments that name an own ground.
    void setGround(std::shared_ptr<const ground::Ground> ground) { m_ground = std::move(ground); }

    /// A null image if the size is empty or past `Shot::maxSide`, or if the driver keeps failing; `failure` then says
    /// why.
    QImage render(const Moment& moment, QSize size, SkyQuality quality);
    QString failure() const { return m_failure; }

    Driver driver();

    /// For measuring: see SkyRenderer::radiance.
    RadianceImage radiance(const Moment& moment, QSize size);

private:
    OffscreenSky();
    SkyRenderer& renderer();

    RenderDevice m_device;
    std::unique_ptr<SkyRenderer> m_renderer;
    std::shared_ptr<const ground::Ground> m_ground;
    QString m_failure;
};

} // namespace welkin
