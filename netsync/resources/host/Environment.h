#pragma once

#include "model/open77/authority/Client.h"
#include "netsync/resources/protocol/Value.h"

/// The authority's values as scripts see them, and the other way round.
namespace welkin::scripting {

authority::Arguments argumentsOf(const Values& values);

Value tableOf(const authority::Snapshot& snapshot);
Value tableOf(const authority::State& state);
Value tableOf(const authority::ClientState& state);

} // namespace welkin::scripting
