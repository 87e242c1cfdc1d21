#include "model/checks/codes/PresetCodes.h"

namespace welkin {
namespace {

constexpr std::array presetMessages{
    Message{PresetCode::LuaSyntax, "lua-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid Lua: '%1' was not expected here.")},
    Message{PresetCode::NamelessNumber, "nameless-number", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This number has no name. If it is the rest of a fraction, write a point in place of the comma.")},
    Message{PresetCode::NoConfigTable, "no-config-table", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This file gives Open77WeatherConfig no table, so it is not the weather resource's configuration.")},
    Message{
        PresetCode::SettingNotFixed, "setting-not-fixed", Severity::Error,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "'%1' is worked out when the server runs. Welkin does not run the file, so it needs a plain value here.")},
    Message{PresetCode::NoPresets, "no-presets", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There has to be at least one preset.")},
    Message{PresetCode::BadPresetName, "bad-preset-name", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' cannot name a preset: a command takes a name as one word.")},
    Message{PresetCode::NameTaken, "name-taken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' already names another preset, and letter case does not tell them apart.")},
    Message{PresetCode::DurationsReversed, "durations-reversed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'minSeconds' is greater than 'maxSeconds'.")},
    Message{PresetCode::AliasWithoutPreset, "alias-without-preset", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The alias '%1' leads to '%2', which is no preset.")},
    Message{PresetCode::LookWithoutPreset, "look-without-preset", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no preset '%1', so this look is not used.")},
    Message{
        PresetCode::RateMakesJumps, "rate-makes-jumps", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The game's own clock runs at rate 8. With this setting, every player's world jumps in time every %1 s.")},
    Message{PresetCode::LooksLikeSecret, "looks-like-secret", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This looks like a secret. Every player downloads this file, comments "
                                            "included: move it to a server script, and change it.")},
};
static_assert(isInOrderOfCodes(presetMessages));

} // namespace

std::span<const Message> messagesOf(PresetCode /*area*/) {
    return presetMessages;
}

} // namespace welkin
