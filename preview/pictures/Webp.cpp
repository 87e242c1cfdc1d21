#include "preview/pictures/Webp.h"

#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Entries.h"
#include "preview/pictures/PictureFile.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <webp/encode.h>

namespace welkin {
namespace {

constexpr int riffChunkHead = 8;                // Its name and its size.
constexpr int riffFileHead = riffChunkHead + 4; // With "WEBP".
constexpr qint64 largestWebpFile = 0xFFFF'FFFE;

QByteArray littleEndian(qint64 number, int bytes) {
    QByteArray written;
    for (int byte = 0; byte < bytes; ++byte) written += static_cast<char>(number >> 8 * byte);
    return written;
}

/// Every content here has an even length, so none needs padding.
QByteArray riffChunk(const char* name, const QByteArray& content) {
    return name + littleEndian(content.size(), 4) + content;
}

QByteArray webpSize(QSize size) {
    return littleEndian(size.width() - 1, 3) + littleEndian(size.height() - 1, 3);
}

} // namespace

bool isWebpPath(const QString& path) {
    return path.endsWith(u".webp", Qt::CaseInsensitive);
}

Outcome checkFitsWebp(QSize size, const QString& path) {
    if (std::max(size.width(), size.height()) <= WEBP_MAX_DIMENSION) return {};
    const QString reason = QCoreApplication::translate("Webp", "a WebP has at most %1 pixels a side");
    return refuse(FileCode::CannotSave, {path, reason.arg(WEBP_MAX_DIMENSION)});
}

Result<QByteArray> encodeWebp(const QImage& picture, std::span<const Shot> shots, const QString& path) {
    if (const Outcome fits = checkFitsWebp(picture.size(), path); !fits) return tl::make_unexpected(fits.error());
    constexpr float skyQuality = 92;
    constexpr int losslessEffort = 2;
    const QImage pixels = picture.convertToFormat(QImage::Format_RGB888);
    WebPMemoryWriter written;
    WebPMemoryWriterInit(&written);
    WebPPicture input{};
    const QScopeGuard tidy([&] {
        WebPPictureFree(&input);
        WebPMemoryWriterClear(&written);
    });
    WebPConfig config;
    if (pixels.isNull() || !WebPConfigPreset(&config, WEBP_PRESET_PHOTO, skyQuality) || !WebPPictureInit(&input))
        return refuse(ViewCode::OutOfMemory);
    if (!shots.empty() && shots.front().village()) WebPConfigLosslessPreset(&config, losslessEffort);
    input.use_argb = 1;
    input.width = pixels.width();
    input.height = pixels.height();
    input.writer = WebPMemoryWrite;
    input.custom_ptr = &written;
    if (WebPPictureImportRGB(&input, pixels.constBits(), static_cast<int>(pixels.bytesPerLine())) &&
        WebPEncode(&config, &input))
        return QByteArray(reinterpret_cast<const char*>(written.mem), static_cast<qsizetype>(written.size));
    if (input.error_code <= VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY) return refuse(ViewCode::OutOfMemory);
    return refuse(FileCode::CannotSave,
                  {path, QCoreApplication::translate("Webp", "the picture is too large for a WebP")});
}

Outcome WebpAnimation::add(QImage picture, const Shot& shot) {
    const auto endOf = [this](qint64 frames) { return frames * 1000 / m_rate; };
    const auto appendFrame = [&](const QByteArray& still) {
        constexpr char replacesWhatIsBelow = 2;
        const QByteArray corner(6, '\0');
        const QByteArray duration = littleEndian(endOf(m_added + 1) - endOf(m_added), 3);
        // An opaque still is the file's head and one chunk, which is also what a frame holds.
        return append(riffChunk("ANMF", corner + webpSize(picture.size()) + duration + replacesWhatIsBelow +
                                            still.sliced(riffFileHead)));
    };
    return attempt([&] {
        addCaveats(picture, {&shot, 1});
        return (m_file ? Outcome() : begin(picture.size()))
            .and_then([&] {
                return encodeWebp(picture, {&shot, 1}, m_path);
            })
            .and_then(appendFrame)
            .and_then([&] { return ++m_added == m_frames ? finish() : Outcome(); });
    });
}

Outcome WebpAnimation::begin(QSize size) {
    if (isReadOnly(m_path)) return refuse(FileCode::ReadOnlyFile, {m_path});
    if (!m_file.emplace(m_path).open(QIODevice::WriteOnly)) return failure();
    constexpr int isAnimated = 2;
    constexpr qint64 opaqueBlack = 0xFF00'0000;
    constexpr int loopsForEver = 0;
    return append(riffChunk("RIFF", "WEBP") + riffChunk("VP8X", littleEndian(isAnimated, 4) + webpSize(size)) +
                  riffChunk("ANIM", littleEndian(opaqueBlack, 4) + littleEndian(loopsForEver, 2)));
}

Outcome WebpAnimation::append(const QByteArray& bytes) {
    if (m_file->pos() + bytes.size() > largestWebpFile)
        return refuse(FileCode::CannotSave, {m_path, QCoreApplication::translate("Webp", "a WebP holds at most 4 GB")});
    return m_file->write(bytes) == bytes.size() ? Outcome() : failure();
}

Outcome WebpAnimation::finish() {
    const QByteArray head = "RIFF" + littleEndian(m_file->pos() - riffChunkHead, 4);
    return m_file->seek(0) && m_file->write(head) == head.size() && m_file->commit() ? Outcome() : failure();
}

Outcome WebpAnimation::failure() const {
    return refuse(FileCode::CannotSave, {m_path, m_file->errorString()});
}

} // namespace welkin
