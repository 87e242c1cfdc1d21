#include "editor/panels/maszyna/route/Relief.h"

#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/ground/Ground.h"

#include <QPainter>

#include <glm/common.hpp>

namespace welkin {
namespace {

/// Quiet, so that the tracks stand out.
struct ReliefColours {
    glm::vec3 low, high, fog, cloud;
    float shading;
};

constexpr ReliefColours darkRelief{{27, 42, 38}, {66, 70, 60}, {74, 92, 118}, {84, 76, 112}, 0.55F};
constexpr ReliefColours lightRelief{{200, 219, 188}, {232, 223, 198}, {238, 245, 255}, {234, 226, 248}, 0.2F};

} // namespace

Relief::Relief(const ground::Ground& ground, const MapFrame& frame) : m_frame(frame) {
    constexpr double mostCells = 30000;
    const double cellSide = std::max(std::sqrt(frame.size.width() * frame.size.height() / mostCells), 2.);
    m_frame.size = frame.size / cellSide + QSize(2, 2);
    m_frame.metresPerPixel *= cellSide;
    for (int y = 0; y < m_frame.size.height(); ++y) {
        for (int x = 0; x < m_frame.size.width(); ++x) {
            const ground::Point place = m_frame.placeOf({x + 0.5, y + 0.5});
            const double height = ground.heightAt(place.x, place.z, static_cast<Metres>(m_frame.metresPerPixel));
            m_cells.push_back({static_cast<Metres>(height)});
        }
    }
    constexpr float leastRange = 100;
    const auto [lowest, highest] = std::ranges::minmax(m_cells, {}, &Cell::height);
    m_range = {lowest.height, std::max(highest.height, lowest.height + leastRange)};
    shade();
}

// Lit from the north-west, as maps are.
void Relief::shade() {
    const int width = m_frame.size.width();
    const int height = m_frame.size.height();
    const auto cellAt = [&](int x, int y) -> Cell& {
        return m_cells[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) * width + std::clamp(x, 0, width - 1)];
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float rise = cellAt(x + 1, y + 1).height - cellAt(x - 1, y - 1).height;
            cellAt(x, y).light = static_cast<float>(std::tanh(0.8 * rise / m_frame.metresPerPixel));
        }
    }
}

void Relief::paint(QPainter& painter, const MapFrame& frame, const ground::WeatherLevels& levels) const {
    if (m_cells.empty()) return;
    const ReliefColours& colours = theme::isDark() ? darkRelief : lightRelief;
    // About the rise of a hillside across one cell, so that the fog's shore is smooth.
    const double shore = 0.15 * m_frame.metresPerPixel;
    const auto veil = [=](double depth) { return static_cast<float>(0.85 * saturate(depth / shore)); };
    QImage image(m_frame.size, QImage::Format_RGB32);
    auto* out = reinterpret_cast<QRgb*>(image.bits());
    for (const Cell& cell : m_cells) {
        const auto share = static_cast<float>((cell.height - m_range.low) / (m_range.high - m_range.low));
        glm::vec3 colour = glm::mix(colours.low, colours.high, share) * (1 + colours.shading * cell.light);
        for (const ground::HeightRange& cloud : levels.clouds)
            colour = glm::mix(colour, colours.cloud, veil(std::min(cell.height - cloud.low, cloud.high - cell.height)));
        if (levels.fogTop) colour = glm::mix(colour, colours.fog, veil(*levels.fogTop - cell.height));
        const glm::ivec3 rgb(glm::min(colour, 255.F));
        *out++ = qRgb(rgb.r, rgb.g, rgb.b);
    }
    const QRectF whole({}, m_frame.size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(frame.pixelOf(m_frame.placeOf(whole.topLeft())), frame.pixelOf(m_frame.placeOf(whole.bottomRight()))),
        image);
}

} // namespace welkin
