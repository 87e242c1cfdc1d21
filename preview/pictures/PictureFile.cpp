#include "preview/pictures/PictureFile.h"

#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/viewing/moment/ShownGround.h"
#include "preview/pictures/Webp.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>
#include <QtEndian>

namespace welkin {
namespace {

constexpr auto momentKeyword = "Welkin Moment";
constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t chunkFrame = 12; // Its length and type before the data, and a checksum after.

QByteArray formatNamedBy(const QString& path) {
    return QFileInfo(path).suffix().toLower().toUtf8();
}

/// The first text chunk under our keyword, whole.
std::string_view momentChunkOf(std::string_view png) {
    if (!png.starts_with(pngSignature)) return {};
    for (png.remove_prefix(pngSignature.size()); png.size() >= chunkFrame;) {
        const std::string_view chunk = png.substr(0, chunkFrame + qFromBigEndian<quint32>(png.data()));
        const std::string_view type = chunk.substr(4, 4);
        if ((type == "tEXt" || type == "zTXt" || type == "iTXt") &&
            chunk.substr(8).starts_with(momentKeyword + std::string(1, '\0')))
            return chunk;
        png.remove_prefix(chunk.size());
    }
    return {};
}

/// Has the library unpack the chunk inside a picture of one pixel. It limits what one chunk may swell to, but not
/// the count of chunks, nor the pixels of the real picture.
QString textOfChunk(std::string_view chunk) {
    constexpr std::size_t headerData = 13;
    QImage dot(1, 1, QImage::Format_RGB32);
    dot.fill(0);
    QBuffer png;
    dot.save(&png, "png");
    QByteArray bytes = png.data();
    return QImage::fromData(bytes.insert(pngSignature.size() + chunkFrame + headerData, QByteArrayView(chunk)), "png")
        .text(momentKeyword);
}

Outcome encodeAndWrite(QImage& picture, const QString& path, std::span<const Shot> shots) {
    const QByteArray format = formatNamedBy(path);
    if (isWebpPath(path))
        return encodeWebp(picture, shots, path).and_then([&](const QByteArray& bytes) {
            return writeFile(path, bytes);
        });
    if (format == "png" && !shots.empty()) {
        std::string lines;
        for (Shot shot : shots) {
            // Each tile of a sheet repeats the backdrop, and the library limits a picture's text.
            constexpr std::size_t mostBackdropBytes = 3 << 20;
            if (shot.village() && shot.village()->art.backdrop.png.size() * shots.size() > mostBackdropBytes)
                shot.village()->art.backdrop.png.clear();
            lines += encodeShot(std::move(shot)) + '\n';
        }
        picture.setText(momentKeyword, fromUtf8(lines));
    }
    QBuffer bytes;
    QImageWriter writer(&bytes, format);
    // For PNG this picks the fastest compression: the default would take longer than a draft frame does.
    writer.setQuality(format == "png" ? 80 : 92);
    if (writer.write(picture)) return writeFile(path, bytes.data());
    // A writer gives no reason when the buffer could not grow.
    if (writer.error() == QImageWriter::UnknownError) return refuse(ViewCode::OutOfMemory);
    return refuse(FileCode::CannotSave, {path, writer.errorString()});
}

} // namespace

void addCaveats(QImage& picture, std::span<const Shot> shots) {
    QStringList caveats;
    for (const Shot& shot : shots) caveats << pictureCaveat(shot);
    caveats.removeAll(QString());
    caveats.removeDuplicates();
    if (caveats.isEmpty()) return;
    QFont font;
    font.setPixelSize(std::max(11, picture.width() / 80));
    QPainter painter(&picture);
    painter.setFont(font);
    const QString text = caveats.join(u' ');
    const int margin = font.pixelSize() / 2;
    const QMargins margins(margin, margin, margin, margin);
    constexpr int layout = (Qt::AlignLeft | Qt::AlignBottom).toInt() | Qt::TextWordWrap;
    const QRect words = painter.boundingRect(picture.rect() - margins, layout, text);
    painter.fillRect(words + margins, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(words, layout, text);
}

Outcome savePicture(QImage picture, const QString& path, std::span<const Shot> shots) {
    return attempt([&] { addCaveats(picture, shots); }).and_then([&] {
        return saveBarePicture(std::move(picture), path, shots);
    });
}

Outcome saveBarePicture(QImage picture, const QString& path, std::span<const Shot> shots) {
    return attempt([&] { return encodeAndWrite(picture, path, shots); });
}

bool isPicturePath(const QString& path) {
    return isWebpPath(path) || QImageWriter::supportedImageFormats().contains(formatNamedBy(path));
}

Result<std::vector<std::string>> momentsInPicture(const QString& path) {
    return readFile(path).and_then([&](const QByteArray& png) -> Result<std::vector<std::string>> {
        const std::string text = textOfChunk(momentChunkOf(viewOf(png))).toStdString();
        const auto lines = ascii::split(text, [](char byte) { return byte == '\n'; });
        if (lines.empty()) return refuse(ViewCode::NoMomentInPicture, {path});
        return std::vector<std::string>(lines.begin(), lines.end());
    });
}

} // namespace welkin
