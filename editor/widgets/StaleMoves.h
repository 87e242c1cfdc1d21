#pragma once

namespace welkin {

/// Of the mouse moves that come next in one go, only the last is delivered. Qt does that by itself, but not for input
/// that an event loop has held back. Each move of a drag may take long, so the drag would fall ever further behind.
void skipStaleMoves();

} // namespace welkin
