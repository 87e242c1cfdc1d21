#pragma once

#include "model/open77/authority/SnapshotJson.h"
#include "netsync/link/Link.h"

/// The JSON of the wire, both ways. docs/protocol.md describes it.
namespace welkin::net {

using authority::Json;

inline constexpr int wireVersion = 1;
inline constexpr quint16 defaultPort = 11787;

namespace events {
inline constexpr const char* request = "open77:weather:request";
inline constexpr const char* sync = "open77:weather:sync";
inline constexpr const char* bucket = "welkin:bucket";
inline constexpr const char* hello = "welkin:hello";
inline constexpr const char* identify = "welkin:identify";
inline constexpr const char* follow = "welkin:follow";
inline constexpr const char* call = "welkin:call";
inline constexpr const char* command = "welkin:command";
inline constexpr const char* keys = "welkin:keys";
inline constexpr const char* reply = "welkin:reply";
inline constexpr const char* catalogue = "welkin:catalogue";
inline constexpr const char* rights = "welkin:rights";
inline constexpr const char* scopes = "welkin:scopes";
inline constexpr const char* log = "welkin:log";
} // namespace events

/// Why an identity has no rights, other than that it is not listed.
namespace aclTrouble {
inline constexpr const char* brokenFile = "acl_broken";
inline constexpr const char* faultyEntry = "entry_not_understood";
inline constexpr const char* expired = "key_expired";
} // namespace aclTrouble

enum class Comments { Refused, Allowed };

/// For text from anywhere. The error names the line and column.
tl::expected<Json, QString> parseJson(std::string_view text, Comments comments = Comments::Refused);
/// On one line. Bytes that are no UTF-8 are replaced.
QString frameText(const Json& json);
QString stringOf(const Json& json, const char* name);
std::vector<std::string> textsOf(const Json& json, const char* name);
/// `otherwise` unless that member is a number.
double numberIn(const Json& json, const char* name, double otherwise = 0);

/// `snapshot`, with `previousWeather` and `blendFrom` beside it.
Json scopeJson(const authority::Snapshot& snapshot);
std::optional<authority::Snapshot> scopeFrom(const Json& json);

QString syncFrame(const authority::Snapshot& snapshot, std::optional<authority::RequestId> request = {});

/// `state` or `refusal`.
Json answerJson(const authority::Answer& answer);
authority::Answer answerFrom(const Json& json);
/// Of `call` and `args`.
std::optional<authority::Call> callFrom(const Json& json);

Json catalogueJson(const Catalogue& catalogue);
Catalogue catalogueFrom(const Json& json);

Json logJson(const LogEntry& entry, Instant now);
LogEntry logFrom(const Json& json, Instant now);

} // namespace welkin::net
