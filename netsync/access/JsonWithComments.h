#pragma once

#include "netsync/link/Frames.h"

namespace welkin::net {

/// Reads `.jsonc`: JSON with comments, in which a comma may follow the last item of a list or an object.
/// An object that has a member twice gets a further one, `repeatedMember`, with that member's name.
tl::expected<Json, QString> parseJsonWithComments(std::string_view text);

/// `text`, which is valid, with `item` at the end of the list that is its member `name`, laid out like its neighbours.
/// Nothing if there is no such list.
std::optional<std::string> withItemAdded(std::string_view text, std::string_view name, std::string_view item);
/// Likewise without the item at `index`. The comments around it stay.
std::optional<std::string> withItemRemoved(std::string_view text, std::string_view name, std::size_t index);

/// No file can spell it, since it is not UTF-8.
inline constexpr const char* repeatedMember = "\xFF";

} // namespace welkin::net
