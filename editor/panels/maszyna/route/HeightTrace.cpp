#include "editor/panels/maszyna/route/HeightTrace.h"

#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"

namespace welkin {

QColor trackColourIn(ground::Air air) {
    switch (air) {
    case ground::Air::Fog: return theme::accent;
    case ground::Air::Cloud: return theme::violet;
    case ground::Air::Clear: break;
    }
    return theme::amber;
}

HeightTrace::HeightTrace(QSize size, double pixelRatio, double lineWidth)
    : m_size(size * pixelRatio), m_pixelRatio(pixelRatio), m_reach((lineWidth * pixelRatio + 1) / 2),
      m_pixels(static_cast<std::size_t>(m_size.width()) * m_size.height()) {}

void HeightTrace::add(const End& from, const End& to) {
    const QPointF start = from.point * m_pixelRatio;
    const QPointF run = to.point * m_pixelRatio - start;
    const QRectF around = QRectF(start, start + run).normalized().adjusted(-m_reach, -m_reach, m_reach, m_reach);
    const QRect box = around.intersected(QRectF({}, m_size)).toAlignedRect() & QRect({}, m_size);
    const double squaredLength = std::max(QPointF::dotProduct(run, run), 1e-12);
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - start;
            const double along = saturate(QPointF::dotProduct(offset, run) / squaredLength);
            const QPointF miss = offset - run * along;
            const auto cover = static_cast<Fraction>(m_reach - std::sqrt(QPointF::dotProduct(miss, miss)));
            Pixel& pixel = m_pixels[static_cast<std::size_t>(y) * m_size.width() + x];
            if (cover > pixel.cover) pixel = {cover, static_cast<Metres>(std::lerp(from.height, to.height, along))};
        }
    }
}

QImage HeightTrace::coloured(const ground::WeatherLevels& levels) const {
    return image([&](double height) { return trackColourIn(levels.at(height)).rgba(); });
}

QImage HeightTrace::coloured(QColor colour) const {
    return image([rgba = colour.rgba()](double) { return rgba; });
}

QImage HeightTrace::image(const std::function<QRgb(double)>& colourAt) const {
    QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_pixelRatio);
    auto* out = reinterpret_cast<QRgb*>(image.bits());
    for (const Pixel& pixel : m_pixels) {
        const QRgb colour = pixel.cover > 0 ? colourAt(pixel.height) : 0;
        const auto alpha = static_cast<int>(std::min(pixel.cover, 1.F) * static_cast<float>(qAlpha(colour)));
        *out++ = alpha > 0 ? qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha)) : 0;
    }
    return image;
}

} // namespace welkin
