#pragma once

namespace welkin {

/// Has the C library hand large blocks back to the system as soon as they are freed.
void keepMemoryLean();

} // namespace welkin
