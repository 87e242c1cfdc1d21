#include "model/base/diagnostics/codes/AmbientCodes.h"

namespace welkin {
namespace {

constexpr std::array ambientMessages{
    Message{AmbientCode::MissingField, "missing-field", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is missing here.")},
    Message{AmbientCode::NotPositive, "not-positive", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' must be greater than 0.")},
    Message{AmbientCode::NoDayKeys, "no-day-keys", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A DayClock needs at least one key.")},
    Message{AmbientCode::MidnightSeam, "midnight-seam", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The colour jumps at midnight: the first and the last key differ, and nothing blends across 00:00.")},
    Message{AmbientCode::AbruptColourStep, "abrupt-colour-step", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The colour jumps at %1, where two different keys stand less than a minute of the day apart.")},
    Message{AmbientCode::UnusualValue, "unusual-value", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is meant to be from %2 to %3. The engine takes it as it is.")},
    Message{
        AmbientCode::NegativeWeight, "negative-weight", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "This weight is negative. It is never rolled, and takes chances from the entries after it.")},
    Message{AmbientCode::KindNeverRolled, "kind-never-rolled", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' can never be rolled here.")},
    Message{
        AmbientCode::KindOverruledBySky, "kind-overruled-by-sky", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' never comes to '%2': the sky '%3' decides its weather, and does not roll that kind.")},
    Message{AmbientCode::PlaceInTwoSkies, "place-in-two-skies", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is in more than one sky. Only '%2' counts.")},
    Message{AmbientCode::PlaceWithoutList, "place-without-list", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' has no list of its own, so it gets no weather from this sky.")},
    Message{AmbientCode::PlaceNotInTable, "place-not-in-table", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The table has no place '%1', so this is always clear. It has: %2")},
    Message{AmbientCode::FadesNeverFinish, "fades-never-finish", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "A fade is longer than half a slot, so weather that lasts one slot never reaches its strength.")},
    Message{AmbientCode::GradeOverCap, "grade-over-cap", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "gradeAt holds a grade to %1, so this is laid weaker than it says.")},
    Message{AmbientCode::KindWithoutLook, "kind-without-look", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The WeatherLayer has no look for '%1', so that weather draws nothing.")},
    Message{AmbientCode::KindNotPainted, "kind-not-painted", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'%1' is none of the painted kinds, and has no look here. It draws nothing until it gets one.")},
    Message{AmbientCode::PropNeverMoves, "prop-never-moves", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This prop never moves: at wind %1 it reaches less than half a pixel. "
                                            "Raise 'amp', or give the air a 'minReach'.")},
    Message{
        AmbientCode::PropNeedsWind, "prop-needs-wind", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "This prop stands still until the wind is %1. Raise 'amp', or give the air a 'minReach'.")},
    Message{AmbientCode::OptionIgnored, "option-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' should be a value such as %2. The preview goes without it.")},
    Message{AmbientCode::OptionOutOfRange, "option-out-of-range", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' should be from %2 to %3. The preview holds it to that.")},
    Message{AmbientCode::UnknownLamp, "unknown-lamp", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The preview goes without this lamp, since '%1' has no fixed value. "
                                            "A call with numbers or constants is shown, and can be edited.")},
    Message{AmbientCode::CarriedLight, "carried-light", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The game moves this light. In the preview, the hero carries it.")},
    Message{AmbientCode::UnknownFeed, "unknown-feed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Welkin cannot tell what colour the %1 gets here, so the preview may differ. It follows "
                              "gradeAt, constants, and sums of a clock's color, alpha and night.")},
    Message{AmbientCode::LampInExpression, "lamp-in-expression", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This lamp is not a statement of its own, and the code round it may need it. "
                              "Remove it in the text.")},
};
static_assert(isInOrderOfCodes(ambientMessages));

} // namespace

std::span<const Message> messagesOf(AmbientCode /*area*/) {
    return ambientMessages;
}

} // namespace welkin
