#pragma once

namespace welkin::net {
class Hub;
}

/// The console's commands for resources and for the simulated player.
namespace welkin::scripting {

class Host;

void addHostCommands(net::Hub& hub, Host& host);
void removeHostCommands(net::Hub& hub);

} // namespace welkin::scripting
