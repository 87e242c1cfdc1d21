#include "model/base/diagnostics/codes/LookCodes.h"

namespace welkin {
namespace {

constexpr std::array lookMessages{
    Message{LookCode::NoSuchLook, "no-such-look", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no look '%1'. There are: %2.")},
    Message{LookCode::LookCompleted, "look-completed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' stands for the look '%2'.")},
    Message{LookCode::BadLookName, "bad-look-name", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A look needs a name of 1 to %1 characters.")},
    Message{LookCode::LookExists, "look-exists", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "You have a look '%1' already.")},
    Message{LookCode::NotALook, "not-a-look", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A look is a .welkin file with a \"sky\", and this has none.")},
    Message{LookCode::BrokenLook, "broken-look", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The look '%1' cannot be used. %2")},
    Message{LookCode::CannotRemoveLook, "cannot-remove-look", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot remove %1: %2.")},
    Message{
        LookCode::NoWeatherInText, "no-weather-in-text", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "There is no weather to paste. Copy one in Welkin, or copy a weather section or a METAR.")},
    Message{LookCode::HazeColourLeftOut, "haze-colour-left-out", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Only a preset can have a haze colour, so the haze is plain here.")},
};
static_assert(isInOrderOfCodes(lookMessages));

} // namespace

std::span<const Message> messagesOf(LookCode /*area*/) {
    return lookMessages;
}

} // namespace welkin
