#include "model/checks/codes/EventCodes.h"

namespace welkin {
namespace {

constexpr std::array eventMessages{
    Message{EventCode::BadTime, "bad-time", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no time of day. Write hours and minutes, as in 6:25.")},
    Message{
        EventCode::CellUnderscores, "cell-underscores", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game parts words at underscores only within a report, so it misreads '%1'. Use commas."),
        Fix::Repair},
    Message{EventCode::CellRefused, "cell-refused", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game refuses '%1': it is neither a report nor a list of weather entries.")},
    Message{
        EventCode::SkyEmptiesMidway, "sky-empties-midway", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game fades all layers out and then in for this change, so its sky is empty halfway.")},
    Message{EventCode::ClockIsCurrent, "clock-is-current", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'scenario.time.current' makes the game start at the computer's time, whatever 'time' says.")},
};
static_assert(isInOrderOfCodes(eventMessages));

} // namespace

std::span<const Message> messagesOf(EventCode /*area*/) {
    return eventMessages;
}

} // namespace welkin
