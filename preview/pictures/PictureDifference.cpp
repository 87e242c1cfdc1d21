#include "preview/pictures/PictureDifference.h"

#include <glm/gtc/color_space.hpp>

#include <numeric>

namespace welkin {
namespace {

constexpr int comparedBlock = 4;
constexpr double worstShare = 0.005;
constexpr double noticeableMean = 1;
constexpr double noticeableWorst = 2.3;
constexpr double blackToWhite = 100;

glm::dvec3 cielabOf(glm::dvec3 srgb) {
    const glm::dvec3 light = glm::convertSRGBToLinear(srgb);
    const auto felt = [&](glm::dvec3 weights) {
        const double share = dot(light, weights) / dot(glm::dvec3(1), weights);
        return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16. / 116;
    };
    const double x = felt({0.4124, 0.3576, 0.1805});
    const double y = felt({0.2126, 0.7152, 0.0722});
    const double z = felt({0.0193, 0.1192, 0.9505});
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

glm::dvec3 meanColourIn(const QImage& picture, const QRect& block) {
    glm::dvec3 sum(0);
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            const QRgb pixel = picture.pixel(x, y);
            sum += glm::dvec3(qRed(pixel), qGreen(pixel), qBlue(pixel));
        }
    }
    return cielabOf(sum / (255. * block.width() * block.height()));
}

void markBlock(QImage& picture, const QRect& block, double difference) {
    // Steep at first, so that the faintest change that counts can be found.
    const double redness = std::min(1., std::sqrt(std::max(0., difference - noticeableMean) / 16));
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            const int grey = qGray(picture.pixel(x, y)) / 2;
            const auto rest = static_cast<int>(grey * (1 - 0.7 * redness));
            picture.setPixel(x, y, qRgb(grey + static_cast<int>(128 * redness), rest, rest));
        }
    }
}

} // namespace

PictureDifference PictureDifference::between(const QImage& older, const QImage& newer) {
    QImage marked = newer.convertToFormat(QImage::Format_RGB32);
    if (older.size() != newer.size()) {
        markBlock(marked, marked.rect(), blackToWhite);
        return {blackToWhite, blackToWhite, marked};
    }
    std::vector<double> blocks;
    for (int y = 0; y < newer.height(); y += comparedBlock) {
        for (int x = 0; x < newer.width(); x += comparedBlock) {
            const QRect block = QRect(x, y, comparedBlock, comparedBlock) & newer.rect();
            blocks.push_back(distance(meanColourIn(older, block), meanColourIn(newer, block)));
            markBlock(marked, block, blocks.back());
        }
    }
    std::ranges::sort(blocks, std::greater());
    const auto meanOfFirst = [&](double share) {
        const double count = std::ceil(share * static_cast<double>(blocks.size()));
        return std::accumulate(blocks.begin(), blocks.begin() + static_cast<std::ptrdiff_t>(count), 0.) / count;
    };
    return {meanOfFirst(1), meanOfFirst(worstShare), marked};
}

bool PictureDifference::isNoticeable() const {
    return mean > noticeableMean || worst > noticeableWorst;
}

} // namespace welkin
