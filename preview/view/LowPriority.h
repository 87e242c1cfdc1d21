#pragma once

namespace welkin {

/// Has the calling thread give way to the window. Software rendering keeps every core busy.
void lowerThreadPriority();

} // namespace welkin
