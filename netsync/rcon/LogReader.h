#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace welkin::rcon {

struct LogEvent {
    QString message;
    bool followsGap = false; ///< Events before it are missing.
};

/// Reads the console's server-sent events. A piece may end anywhere, even inside a character.
class LogReader {
public:
    /// The events that these bytes complete. One that is damaged or too long is left out, and so makes a gap.
    std::vector<LogEvent> feed(QByteArrayView bytes);

private:
    std::optional<LogEvent> endLine();

    QByteArray m_line;
    QByteArray m_data;
    bool m_afterReturn = false;
    std::optional<qint64> m_lastSequence;
};

} // namespace welkin::rcon
