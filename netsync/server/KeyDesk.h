#pragma once

#include "netsync/access/AclEdit.h"
#include "netsync/link/Frames.h"
#include "netsync/server/Hub.h"

namespace welkin::net {

/// Carries out a `welkin:keys` message of someone who may manage keys, and records what came of it.
Json answerKeyRequest(Hub& hub, const Caller& caller, const AclEdit& edit, const Json& message);

/// Records each key that an edit of the ACL's file has added, changed or revoked.
void recordKeyChanges(Hub& hub, const std::vector<KeyEntry>& before, const std::vector<KeyEntry>& after);

} // namespace welkin::net
