#include "netsync/rcon/LogReader.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace welkin::rcon {
namespace {

constexpr qsizetype longestEvent = 1 << 20;

} // namespace

std::vector<LogEvent> LogReader::feed(QByteArrayView bytes) {
    std::vector<LogEvent> events;
    for (const char byte : bytes) {
        const bool isRestOfLineEnd = m_afterReturn && byte == '\n';
        m_afterReturn = byte == '\r';
        if (isRestOfLineEnd) continue;
        if (byte != '\r' && byte != '\n') {
            if (m_line.size() < longestEvent) m_line += byte;
        } else if (auto event = endLine()) {
            events.push_back(std::move(*event));
        }
    }
    return events;
}

std::optional<LogEvent> LogReader::endLine() {
    const QByteArray line = std::exchange(m_line, {});
    if (line.startsWith("data:") && m_data.size() < longestEvent) m_data += line.sliced(5) + '\n';
    if (!line.isEmpty()) return std::nullopt;
    const QJsonObject event = QJsonDocument::fromJson(std::exchange(m_data, {})).object();
    const qint64 sequence = event["seq"].toInteger(-1);
    if (sequence < 0 || !event["message"].isString()) return std::nullopt;
    const std::optional<qint64> last = std::exchange(m_lastSequence, sequence);
    return LogEvent{event["message"].toString(), last && sequence - 1 != *last};
}

} // namespace welkin::rcon
