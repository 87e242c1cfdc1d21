#pragma once

#include "model/maszyna/Block.h"

/// Scans the statements that define events or set them off. Each function takes the rest of the statement whose
/// keyword or node type the stream has just taken.
namespace welkin::scenery {

std::optional<Block> scanEvent(WordStream& stream, Links& links);
std::optional<Block> scanLauncher(WordStream& stream, Span node, NameKey nodeName, Links& links);

/// Whether that option of a track is followed by an event, which a train then sets off.
bool namesTrackEvent(std::string_view option);
void linkTrackEvent(std::string_view event, Links& links);

} // namespace welkin::scenery
