#pragma once

#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/KeyDraft.h"

namespace welkin::scenery {

/// Whether the two look the same, although values that have no effect may differ.
bool looksTheSame(const Conditions& one, Conditions other);

/// Shortens the changes that an edit would make overlap. Refuses a key at the time of another, or of the start.
Outcome fitChanges(const DocumentContents& contents, KeyDrafts& drafts);

/// Works out the `lines` of the drafts that were edited, and of those that now start from other clouds than they did
/// in `earlier`, which has the same events as `contents`.
void planLines(const Scenery& scenery, const DocumentContents& contents, const DocumentContents& earlier,
               KeyDrafts& drafts);

} // namespace welkin::scenery
