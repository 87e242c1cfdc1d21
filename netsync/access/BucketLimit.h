#pragma once

#include "model/open77/authority/Snapshot.h"

#include <set>

namespace welkin::net {

/// The only buckets that a key may change. A key without such a list may change every scope, the default one too.
using BucketLimit = std::optional<std::set<authority::Bucket>>;

inline bool allows(const BucketLimit& limit, authority::ScopeId scope) {
    return !limit || (scope && limit->contains(*scope));
}

} // namespace welkin::net
