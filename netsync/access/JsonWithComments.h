#pragma once

#include "netsync/link/Frames.h"

namespace welkin::net {

/// Reads `.jsonc`: JSON with comments, in which a comma may follow the last item of a list or an object.
/// An object that has a member twice gets a further one, `repeatedMember`, with that member's name.
tl::expected<Json, QString> parseJsonWithComments(std::string_view text);

/// No file can spell it, since it is not UTF-8.
inline constexpr const char* repeatedMember = "\xFF";

} // namespace welkin::net
