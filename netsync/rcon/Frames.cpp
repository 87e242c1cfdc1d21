#include "netsync/rcon/Frames.h"

#include <QJsonDocument>
#include <QtEndian>

#include <utility>

namespace welkin::rcon {
namespace {

constexpr qsizetype headerBytes = 4;

} // namespace

QByteArray frameOf(const QJsonObject& object) {
    const QByteArray json = QJsonDocument(object).toJson(QJsonDocument::Compact);
    QByteArray frame(headerBytes, 0);
    qToBigEndian(static_cast<quint32>(json.size()), frame.data());
    return frame + json;
}

void FrameReader::feed(QByteArrayView bytes) {
    if (!m_broken) m_bytes.remove(0, std::exchange(m_at, 0)).append(bytes);
}

std::optional<QJsonObject> FrameReader::next() {
    const qsizetype available = m_bytes.size() - m_at - headerBytes;
    if (m_broken || available < 0) return std::nullopt;
    const qint64 length = qFromBigEndian<quint32>(m_bytes.constData() + m_at);
    m_broken = length > longestFrame;
    if (m_broken || length > available) return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(m_bytes.sliced(m_at + headerBytes, length));
    m_at += headerBytes + length;
    m_broken = !json.isObject();
    return m_broken ? std::nullopt : std::optional(json.object());
}

} // namespace welkin::rcon
