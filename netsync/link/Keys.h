#pragma once

#include "model/open77/authority/SnapshotJson.h"
#include "netsync/access/Principal.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <variant>

/// Keys and who is attached, as the wire and the ACL spell them.
namespace welkin::net {

struct KeyLimits {
    BucketLimit buckets;
    std::optional<Instant> until;

    bool operator==(const KeyLimits&) const = default;
};

struct ListKeys {};
struct RevokeKey {
    QString name; ///< Or the public key, in base64.
};
using KeyRequest = std::variant<ListKeys, NewKey, RevokeKey>;

/// What every such request is answered with, unless it is refused.
struct KeyList {
    std::vector<KeyEntry> entries;
    QStringList grantableRoles; ///< An empty name stands for the weather's commands alone.
};

/// The holder of a key that has at least one connection.
struct AttachedAdmin {
    QString name;
    Instant since;
    bool isYou = false;

    bool operator==(const AttachedAdmin&) const = default;
};

/// `5, 6, 9`.
QString bucketsText(const std::set<authority::Bucket>& buckets);

/// The members `buckets` and `until`, each only if there is such a limit.
authority::Json limitsJson(const KeyLimits& limits);
tl::expected<KeyLimits, QString> limitsFrom(const authority::Json& json);

authority::Json newKeyJson(const NewKey& key);
authority::Json keyRequestJson(const KeyRequest& request);
tl::expected<KeyRequest, QString> keyRequestFrom(const authority::Json& json);

authority::Json keyEntryJson(const KeyEntry& entry);
authority::Json keyListJson(const KeyList& list);
KeyList keyListFrom(const authority::Json& json);

} // namespace welkin::net
