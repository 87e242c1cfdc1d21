#include "model/review/Diff.h"

#include "model/review/topics/Topics.h"

namespace welkin::review {

Changes changesBetween(const Document& before, const Document& after) {
    ChangeList list(before, after);
    for (const auto topic :
         {compareStart, compareSkyAndKeys, comparePresets, compareObjects, compareNotes, compareGround, compareUnread})
        topic(list);
    Changes changes = list.take();
    std::ranges::stable_partition(changes, [](const Change& each) { return each.kind != Change::Kind::NotCompared; });
    return changes;
}

Changes changesBetween(const Shot& saved, const Shot& now, const Document& document) {
    ChangeList list(document, document);
    // Saving leaves out what a picture does not show.
    compareMoments(list, saved, decodeShot(encodeShot(now)).value_or(now));
    return list.take();
}

bool meanTheSame(const Changes& changes) {
    return std::ranges::all_of(changes, [](const Change& each) { return each.kind == Change::Kind::NotCompared; });
}

QString lineOf(const Change& change) {
    return QCoreApplication::translate("Changes", "%1: %2").arg(change.subject, change.text);
}

} // namespace welkin::review
