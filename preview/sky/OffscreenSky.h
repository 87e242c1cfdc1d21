#pragma once

#include "model/viewing/moment/SkyQuality.h"
#include "model/weather/Moment.h"

#include <QImage>

#include <tl/expected.hpp>

#include <memory>

namespace welkin {

struct RadianceImage;

/// Draws skies without a display or an application object, on the thread that made it, which must not be one
/// that paints OpenGL widgets. The same Moment gives the same picture, whatever was drawn before.
class OffscreenSky {
public:
    /// The longest side of a picture. One of 4096x2304 takes about 1 GB while it is drawn.
    static constexpr int maxSide = 4096;

    /// Or the reason why OpenGL cannot be used.
    static tl::expected<std::unique_ptr<OffscreenSky>, QString> create();
    ~OffscreenSky();

    /// A null image if the size is empty or too large, or if the driver fails; `failure` then says why.
    QImage render(const Moment& moment, QSize size, SkyQuality quality);
    QString failure() const { return m_failure; }

    /// For measuring: see SkyRenderer::radiance.
    RadianceImage radiance(const Moment& moment, QSize size);

private:
    struct Device;
    explicit OffscreenSky(std::unique_ptr<Device> device);

    std::unique_ptr<Device> m_device;
    QString m_failure;
};

} // namespace welkin
