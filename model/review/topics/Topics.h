#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/review/topics/ChangeList.h"
#include "model/viewing/moment/Shot.h"

/// Each adds the changes of one topic, and does nothing where neither document has it.
namespace welkin::review {

void compareStart(ChangeList& list);
void compareSkyAndKeys(ChangeList& list);
void comparePresets(ChangeList& list);
void compareObjects(ChangeList& list);
void compareNotes(ChangeList& list);
void compareGround(ChangeList& list);
/// What a reader could not get at.
void compareUnread(ChangeList& list);

void compareMoments(ChangeList& list, const Shot& before, const Shot& after);

// Parts of those.
void compareKeys(ChangeList& list);
/// The weather as the events play it. `explained` tells which readings are known to differ already.
struct Explained {
    bool asMeant;
    bool asGame;
};
void compareStory(ChangeList& list, Explained explained);
void compareClocks(ChangeList& list, const Subject& subject, const Literal& before, const Literal& after);
/// What the only table of a file is called.
QString tableTitle();
void compareTables(ChangeList& list, const Subject& subject, const Literal& before, const Literal& after);

} // namespace welkin::review
