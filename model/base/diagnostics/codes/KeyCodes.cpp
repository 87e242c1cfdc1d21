#include "model/base/diagnostics/codes/KeyCodes.h"

namespace welkin {
namespace {

constexpr std::array keyMessages{
    Message{KeyCode::NoKeys, "no-keys", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Only a MaSzyna scenery can hold keys of its weather.")},
    Message{KeyCode::NoSuchKey, "no-such-key", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no key '%1' any more.")},
    Message{KeyCode::KeyBeforeStart, "key-before-start", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The scenery starts at %2, so no key can be reached at %1. Change the "
                                            "starting weather, or start earlier.")},
    Message{KeyCode::KeyTooLate, "key-too-late", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A key has to be reached within %1 days of the start.")},
    Message{KeyCode::KeyHourTaken, "key-hour-taken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Another key is reached at %1 already.")},
    Message{
        KeyCode::KeyIsNotTimed, "key-is-not-timed", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "The key '%1' has no time that could be moved. Copy it to an hour instead.")},
    Message{KeyCode::KeySetOffLater, "key-set-off-later", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Something else sets off the key '%1' at %2, so its change cannot begin before then.")},
    Message{KeyCode::KeyIsLegacy, "key-is-legacy", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The key '%1' can only set the overcast and the fog range, at once. For "
                                            "other weather, add a key at another time.")},
    Message{KeyCode::KeyIsNotLegacy, "key-is-not-legacy", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The key '%1' has no overcast or fog range. Set its clouds and its "
                                            "visibility instead.")},
    Message{KeyCode::FiguresTakeNoTime, "figures-take-no-time", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The game changes the overcast and the fog range at once. For a gradual "
                                            "change, set the clouds or the visibility.")},
    Message{KeyCode::KeyAdds, "key-adds", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The event '%1' adds to whatever the cell holds, so its weather and its "
                                            "length can only be changed in the text.")},
    Message{KeyCode::KeyCannotElevate, "key-cannot-elevate", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The game takes the elevation from the starting weather alone.")},
    Message{KeyCode::KeysExist, "keys-exist", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing was changed: this would replace the scenery's timed keys (%1).")},
    Message{KeyCode::KeyShortened, "key-shortened", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The change that ends at %1 was shortened to %2 s, so that it fits.")},
    Message{KeyCode::KeyStillNamed, "key-still-named", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "A track, a launcher or another event still names the deleted event '%1'. "
                                            "The game logs that, and goes on.")},
    Message{KeyCode::HourIsStart, "hour-is-start", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The scenery starts at %1, so this changed its starting weather.")},
    Message{KeyCode::KeysMovedWithStart, "keys-moved-with-start", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Not every key could keep its hour after this start, so all have moved along with it.")},
    Message{
        KeyCode::StepOutOfDate, "step-out-of-date", Severity::Warning,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "This step no longer fits the key '%1' or the weather before it, so the game's clouds jump or vanish.")},
};
static_assert(isInOrderOfCodes(keyMessages));

} // namespace

std::span<const Message> messagesOf(KeyCode /*area*/) {
    return keyMessages;
}

} // namespace welkin
