#pragma once

#include "model/open77/authority/Call.h"

#include <QString>

#include <map>

/// Our end of resources/open77/welkin_companion, which answers in the server's log.
namespace welkin::rcon::companion_resource {

inline constexpr auto name = "welkin_companion";

/// Random, so that no other line of the log can pass for the reply.
QString newRequestId();
bool isRequestId(const QString& text);

/// Asks for the scopes that have changed after that revision, or for all if the epoch is another. With a `watchId`,
/// each later change comes unasked as a reply to that, for a quarter of an hour.
QString stateCommand(const QString& id, std::int64_t epoch, std::int64_t revision, const QString& watchId = {});
/// Text travels as hexadecimal digits, so no argument can mean anything to the console.
tl::expected<QString, std::string> callCommand(const QString& id, const authority::Call& call);

/// Whether a line of the log is one of those commands, or a reply to one.
bool isTraffic(const QString& logLine);
/// Whether it says that the companion has started or stopped. Anyone may have written it.
bool asksToLookAgain(const QString& logLine);

struct Reply {
    std::vector<authority::Snapshot> scopes;
    std::vector<authority::Bucket> buckets;
    std::string refusal; ///< Empty if it was done.
    QString history;
    bool hasMoreHistory = false;
    /// Of the plan, in a reply about the scopes. Empty on an Open77 that can have none; nothing from an older
    /// companion.
    std::optional<QString> stamp;
    QByteArray text; ///< All of it, as JSON.
};

/// Puts a reply together from its numbered lines.
class ReplyReader {
public:
    explicit ReplyReader(QString id) : m_id(std::move(id)) {}

    /// True once the last part has come, if the whole makes sense.
    bool hear(const QString& logLine);
    const Reply& reply() const { return m_reply; }

private:
    QString m_id;
    std::map<int, QByteArray> m_parts;
    Reply m_reply;
};

} // namespace welkin::rcon::companion_resource
