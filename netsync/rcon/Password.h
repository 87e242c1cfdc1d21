#pragma once

namespace welkin::rcon {

/// Where Open77 itself looks for the password.
inline constexpr auto passwordVariable = "OP77_RCON_PASSWORD";

} // namespace welkin::rcon
