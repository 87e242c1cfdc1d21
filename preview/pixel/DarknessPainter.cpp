#include "preview/pixel/DarknessPainter.h"

#include "model/base/Arithmetic.h"

#include <QRgb>

namespace welkin::village {
namespace {

/// More than the village's diagonal.
constexpr int widestLight = 512;
constexpr std::size_t mostFalloffs = 64;

glm::vec4 texelOf(Rgb colour) {
    return {qRed(colour), qGreen(colour), qBlue(colour), 1};
}

} // namespace

void DarknessPainter::paint(Canvas& canvas, const DarkSheet& sheet, const std::function<bool(int x, int y)>& covers) {
    const Rect& area = canvas.area();
    std::vector<LightStamp> stamps;
    if (sheet.carried) stamps.push_back(*sheet.carried);
    for (const auto& lamp : sheet.lamps)
        if (lamp && pointInView(centreOf(*lamp), boxOf(area), lamp->radius)) stamps.push_back(*lamp);

    if (m_falloffs.size() > mostFalloffs) m_falloffs.clear();
    m_texels.assign(canvas.bitmap().pixels.size(), texelOf(sheet.shade.color) * float(saturate(sheet.shade.alpha)));
    for (const LightStamp& stamp : stamps) press(area, stamp, Falloff::Hole, glm::vec4(0), 1);
    for (const LightStamp& stamp : stamps)
        press(area, stamp, Falloff::Wash, texelOf(stamp.wash.color), float(stamp.wash.alpha));

    auto texel = m_texels.begin();
    forEachPixel(area, [&](int x, int y) {
        const glm::vec4 above = *texel++;
        if (above.a == 0 || !covers(x, y)) return;
        const glm::vec4 seen = above + texelOf(static_cast<Rgb>(canvas.at(x, y))) * (1 - above.a);
        canvas.put(x, y, qRgb(qRound(seen.r), qRound(seen.g), qRound(seen.b)));
    });
}

void DarknessPainter::press(const Rect& area, const LightStamp& stamp, Falloff kind, glm::vec4 target, float strength) {
    const LightStamp drawn = stamp.radius > widestLight ? stampAt(centreOf(stamp), widestLight, stamp.wash) : stamp;
    Mask& mask = m_falloffs[{kind, drawn.radius}];
    if (mask.levels.empty()) mask = falloff(kind, drawn.radius);
    std::vector<float> shares;
    for (int level = 0; level <= mask.top; ++level)
        shares.push_back(strength * float(jsRound(255. * level / mask.top) / 255));
    const Rect place{static_cast<int>(drawn.left), static_cast<int>(drawn.top), mask.width, mask.height};
    forEachPixel(overlapOf(place, area), [&](int x, int y) {
        glm::vec4& texel = m_texels[(y - area.y) * area.w + x - area.x];
        texel += (target - texel) * shares[mask.at(x - place.x, y - place.y)];
    });
}

} // namespace welkin::village
