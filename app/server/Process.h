#pragma once

namespace welkin::server {

/// Fits the process for serving: call it before the application object is made. Returns how many of `connections`
/// the system lets it hold.
int prepareProcess(int connections);

} // namespace welkin::server
