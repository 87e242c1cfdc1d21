#pragma once

#include "model/viewing/moment/Shot.h"

#include <QImage>
#include <QSaveFile>

namespace welkin {

bool isWebpPath(const QString& path);

/// Refuses a size that the format cannot hold.
Outcome checkFitsWebp(QSize size, const QString& path);

/// The bytes of a still for the file at `path`. The village is kept without loss, so that its pixels stay crisp.
Result<QByteArray> encodeWebp(const QImage& picture, std::span<const Shot> shots, const QString& path);

/// An animated WebP that loops. Each frame goes to the disk as it comes, where libwebp's own encoder of animations
/// would keep them all. The file is replaced in one step by the last frame, and until then left as it was.
class WebpAnimation {
public:
    static constexpr int usualRate = 24;
    /// Browsers slow down frames that are much shorter.
    static constexpr int fastestRate = 60;

    /// `rate` is in frames a second.
    WebpAnimation(QString path, int frames, int rate) : m_path(std::move(path)), m_frames(frames), m_rate(rate) {}

    /// All have one size. After a refusal, add no more.
    Outcome add(QImage picture, const Shot& shot);

private:
    Outcome begin(QSize size);
    Outcome append(const QByteArray& bytes);
    Outcome finish();
    Outcome failure() const;

    QString m_path;
    int m_frames;
    int m_rate;
    int m_added = 0;
    std::optional<QSaveFile> m_file;
};

} // namespace welkin
