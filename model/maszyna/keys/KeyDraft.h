#pragma once

#include "model/maszyna/keys/KeyText.h"
#include "model/maszyna/keys/WeatherKey.h"

namespace welkin::scenery {

/// An event as it is to be written.
struct KeyLine {
    Seconds run; ///< Since the start. Unused for a key that is not timed.
    WeatherChange change;
};

/// A key as an edit wants it. An edit has a draft of every key, as a change of one can call for lines of the next.
struct KeyDraft {
    const WeatherKey* key = nullptr; ///< As it is. Null for a new one.
    std::string name;                ///< As written.
    std::optional<Seconds> time;
    Seconds length{0};
    WeatherChange change;
    std::optional<KeyGoal> goal; ///< The text is changed until it reaches this.

    bool isMoved = false;    ///< It has a new time, or is new.
    bool isRetimed = false;  ///< It has a new time or length.
    bool isRestated = false; ///< It has a new text, goal or figure.
    bool isDeleted = false;
    bool isLeftOutIfIdle = false;

    // What planning makes of it.
    std::vector<KeyLine> lines; ///< Its steps, and then its own. Empty if it stays as it is written.
    std::optional<Conditions> reached;
    bool isShortened = false;

    Seconds begin() const { return time.value() - length; }
};

using KeyDrafts = std::vector<KeyDraft>;

/// The timed drafts that are not deleted, in the order of `timeOf`.
template <typename Drafts, typename Projection>
auto timedInOrder(Drafts& drafts, Projection timeOf) {
    std::vector<decltype(drafts.data())> timed;
    for (auto& draft : drafts)
        if (draft.time && !draft.isDeleted) timed.push_back(&draft);
    std::ranges::stable_sort(timed, {}, timeOf);
    return timed;
}

} // namespace welkin::scenery
