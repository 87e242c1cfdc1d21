#pragma once

#include "netsync/resources/protocol/Message.h"

/// The worker's standard input and output. The process ends when the host has gone.
namespace welkin::scripting::pipe {

Launch receiveLaunch();
Message receive();

/// From any thread.
void send(const Message& message);

} // namespace welkin::scripting::pipe
