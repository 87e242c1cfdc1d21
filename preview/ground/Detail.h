#pragma once

namespace welkin {

enum class Detail { Draft, Fine };

} // namespace welkin
