#include "model/base/diagnostics/codes/EventCodes.h"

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
    Message{EventCode::KeywordInReport, "keyword-in-report", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'%1' looks like '%2'. The game takes it, and the values after it, for a part of the report."),
            Fix::Repair},
    Message{
        EventCode::SkyEmptiesMidway, "sky-empties-midway", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game fades all layers out and then in for this change, so its sky is empty halfway.")},
    Message{EventCode::ClockIsCurrent, "clock-is-current", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'scenario.time.current' makes the game start at the computer's time, whatever 'time' says.")},
    Message{
        EventCode::TimeWithoutColon, "time-without-colon", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "Only a colon separates hours and minutes here, so the game reads '%1' as %2."),
        Fix::Repair},
    Message{EventCode::SettingTooLate, "setting-too-late", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'%1' has no effect: the game heeds it only above 'time', or without one above 'FirstInit'.")},
    Message{
        EventCode::StrayEntry, "stray-entry", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game skips '%1' here. It belongs between 'weather' and 'endweather'.")},
    Message{EventCode::StraySetting, "stray-setting", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game skips '%1' here. It belongs between 'config' and 'endconfig'.")},
    Message{EventCode::EventHangsLoader, "event-hangs-loader", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The game never finishes loading this scenery: after its cell, the event "
                                            "'%1' needs one word of text and two values, and then 'endevent'."),
            Fix::Repair},
    Message{EventCode::EventSwallowed, "event-swallowed", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The event '%1' has no 'endevent', so the game takes the weather event below it for a part of it.")},
    Message{EventCode::EventTypeUnknown, "event-type-unknown", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game knows no event of the type '%1', and skips it. 'updatevalues' sets a cell.")},
    Message{EventCode::EventCellMissing, "event-cell-missing", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "There is no memory cell '%1' above 'FirstInit', so the game disables this event.")},
    Message{EventCode::EventNeverSetOff, "event-never-set-off", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing sets off the event '%1', so the game never runs it. With a "
                                            "negative delay it runs that many seconds after the start.")},
    Message{
        EventCode::EventAfterFirstInit, "event-after-firstinit", Severity::Warning,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The event '%1' stands below 'FirstInit', so the game never ties it to its cell, and it does nothing.")},
    Message{
        EventCode::TriggerAfterFirstInit, "trigger-after-firstinit", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "What would set off the event '%1' stands below 'FirstInit', so the game never runs it.")},
    Message{EventCode::EventNameTaken, "event-name-taken", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Several events are named '%1'. The game disables one of them, and the "
                                            "others may run at its time or never.")},
    Message{EventCode::EventNameIgnored, "event-name-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the event '%1', because its name begins with 'none_'.")},
    Message{EventCode::EventAddsTooEarly, "event-adds-too-early", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Without a delay, the game runs '%1' while it is still loading, and nothing is added.")},
    Message{EventCode::EventOverwritten, "event-overwritten", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%2' writes the same cell in the same frame, so the game never sees the text of '%1'.")},
    Message{
        EventCode::BadLauncherTime, "bad-launcher-time", Severity::Warning,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "A launcher takes its time as hours and minutes in one number, such as 0850, so the game misreads '%1'."),
        Fix::Repair},
    Message{EventCode::EventRandomDelay, "event-random-delay", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game runs '%1' at random, %2 to %3 s after the start. Welkin takes the middle.")},
    Message{EventCode::EventRepeatsCut, "event-repeats-cut", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The events repeat too often to follow: the timeline shows their repeats for the first %1 min.")},
    Message{EventCode::EventCopiesCell, "event-copies-cell", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The event '%1' copies its weather from another cell, which only the "
                                            "running game knows. The timeline leaves it out.")},
    Message{EventCode::EventSetOffByTrain, "event-set-off-by-train", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "A train or a part of the track sets off '%1', at no known time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffByPlayer, "event-set-off-by-player", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The player sets off '%1' with a key, a click or the radio, at no known "
                                            "time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffNearCamera, "event-set-off-near-camera", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The launcher of '%1' works only while the camera is near it, so it has no "
                                            "known time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffByCondition, "event-set-off-by-condition", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "A condition decides whether '%1' runs, so it has no known time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffByScript, "event-set-off-by-script", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Only a Lua script can set off '%1', at no known time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffByIncluder, "event-set-off-by-includer", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Only a scenery that includes this file can set off '%1', so it has no "
                                            "known time. The timeline leaves that out.")},
    Message{EventCode::EventSetOffByMissingInclude, "event-set-off-by-missing-include", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Only an include that is missing here could set off '%1', so it has no "
                                            "known time. The timeline leaves that out.")},
};
static_assert(isInOrderOfCodes(eventMessages));

} // namespace

std::span<const Message> messagesOf(EventCode /*area*/) {
    return eventMessages;
}

} // namespace welkin
