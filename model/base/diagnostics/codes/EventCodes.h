#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// A scenery's start time and weather events.
enum class EventCode {
    BadTime,
    CellUnderscores,
    CellRefused,
    KeywordInReport,
    SkyEmptiesMidway,
    ClockIsCurrent,
    TimeWithoutColon,
    SettingTooLate,
    StrayEntry,
    StraySetting,
    EventHangsLoader,
    EventSwallowed,
    EventTypeUnknown,
    EventCellMissing,
    EventNeverSetOff,
    EventAfterFirstInit,
    TriggerAfterFirstInit,
    EventNameTaken,
    EventNameIgnored,
    EventAddsTooEarly,
    EventOverwritten,
    BadLauncherTime,
    EventRandomDelay,
    EventRepeatsCut,
    EventCopiesCell,
    EventSetOffByTrain,
    EventSetOffByPlayer,
    EventSetOffNearCamera,
    EventSetOffByCondition,
    EventSetOffByScript,
    EventSetOffByIncluder,
    EventSetOffByMissingInclude,
};

std::span<const Message> messagesOf(EventCode area);

} // namespace welkin
