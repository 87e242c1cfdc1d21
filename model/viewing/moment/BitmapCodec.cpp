#include "model/viewing/moment/BitmapCodec.h"

#include "model/viewing/moment/Codec.h"
#include "model/viewing/moment/Shot.h"

#include <QtEndian>

namespace welkin {
namespace {

/// A count from 1 to 255, and then the colour.
constexpr qsizetype runBytes = 5;
constexpr int largestCarried = 512;

QByteArray runsOf(const std::vector<ambient::Argb>& pixels) {
    QByteArray runs;
    for (auto first = pixels.begin(); first != pixels.end();) {
        const auto limit = first + std::min<std::ptrdiff_t>(255, pixels.end() - first);
        const auto end = std::find_if(first, limit, [&](ambient::Argb each) { return each != *first; });
        std::array<char, runBytes> run{static_cast<char>(end - first)};
        qToBigEndian(*first, &run[1]);
        runs.append(run.data(), runBytes);
        first = end;
    }
    return runs;
}

} // namespace

void walkBitmap(const Codec& codec, ambient::Bitmap& bitmap) {
    codec["width"].number(bitmap.width, 0, largestCarried);
    codec["height"].number(bitmap.height, 0, largestCarried);
    std::string text = runsOf(bitmap.pixels).toBase64().toStdString();
    codec["runs"].text(text, Shot::longestText);
    if (!codec.isReading()) return;
    const QByteArray runs = QByteArray::fromBase64(QByteArray::fromStdString(text));
    const auto area = static_cast<std::size_t>(bitmap.width) * bitmap.height;
    for (qsizetype at = 0; at + runBytes <= runs.size() && bitmap.pixels.size() <= area; at += runBytes)
        bitmap.pixels.insert(bitmap.pixels.end(), static_cast<quint8>(runs[at]),
                             qFromBigEndian<ambient::Argb>(runs.data() + at + 1));
    codec["runs"].require(bitmap.pixels.size() == area);
}

std::size_t writtenSizeOf(const ambient::Bitmap& bitmap) {
    return static_cast<std::size_t>(runsOf(bitmap.pixels).size()) * 4 / 3 + 64;
}

} // namespace welkin
