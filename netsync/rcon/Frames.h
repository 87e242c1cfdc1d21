#pragma once

#include <QJsonObject>

#include <optional>

/// RCON v1 frames: four bytes of length, most significant first, then one JSON object.
namespace welkin::rcon {

inline constexpr qsizetype longestFrame = 16 << 20;

QByteArray frameOf(const QJsonObject& object);

/// Cuts frames out of bytes that arrive in any pieces.
class FrameReader {
public:
    void feed(QByteArrayView bytes);
    /// Nothing until a whole frame has come, or ever again once it `isBroken`.
    std::optional<QJsonObject> next();
    /// A frame was too long, or no JSON object.
    bool isBroken() const { return m_broken; }

private:
    QByteArray m_bytes;
    qsizetype m_at = 0;
    bool m_broken = false;
};

} // namespace welkin::rcon
