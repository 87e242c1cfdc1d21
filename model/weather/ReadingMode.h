#pragma once

namespace welkin {

/// What the author meant, by the specification and the METAR code, or what the simulator makes of the same text.
enum class ReadingMode { Meant, AsGame };

} // namespace welkin
