#pragma once

#include "netsync/access/BucketLimit.h"

#include <QString>

namespace welkin::net {

/// What the holder of a key may do.
struct Principal {
    QString name;
    std::vector<std::string> permissions; ///< Its own and its role's.
    BucketLimit buckets;
    std::optional<Instant> until; ///< From then on it has no rights.

    bool hasExpiredAt(Instant now) const { return until && now >= *until; }
    bool operator==(const Principal&) const = default;
};

/// One principal of an ACL, as it is written.
struct KeyEntry {
    Principal principal;
    QByteArray publicKey;
    QString role;
    QString mistake; ///< Why it gets no rights. Empty if it does.

    bool operator==(const KeyEntry&) const = default;
};

/// A key to be listed.
struct NewKey {
    QString name;
    QByteArray publicKey;
    QString role; ///< Without one, it gets `weatherPermission`.
    BucketLimit buckets;
    std::optional<Instant> until;
};

inline constexpr const char* weatherPermission = "command.weather.*";
/// To list, add and revoke keys over the wire.
inline constexpr const char* keysPermission = "command.welkin.keys";

} // namespace welkin::net
