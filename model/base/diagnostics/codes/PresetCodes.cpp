#include "model/base/diagnostics/codes/PresetCodes.h"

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
    Message{PresetCode::TooManyLocals, "too-many-locals", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Lua allows no more than 200 local variables in a function or a file.")},
    Message{PresetCode::LuaFails, "lua-fails", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Lua stops here with an error, so the server cannot load this file. Look "
                                            "for a value that is nil or of the wrong type.")},
    Message{PresetCode::LuaTooLong, "lua-too-long", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This code never ends, or takes more steps than Welkin follows.")},
    Message{PresetCode::LuaNotFollowed, "lua-not-followed", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Welkin cannot tell what this code does without running it. Write the settings in a plainer way.")},
    Message{
        PresetCode::ConfigIsLocal, "config-is-local", Severity::Error,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "Open77WeatherConfig is a local variable here, so the weather resource cannot see it. Leave out 'local'.")},
    Message{PresetCode::MisspeltKey, "misspelt-key", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing reads '%1'. Did you mean '%2'?")},
    Message{PresetCode::MissingSettings, "missing-settings", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Open77's weather resource has no default for what is left out here: %1. "
                                            "Welkin uses the values that Open77 ships.")},
    Message{
        PresetCode::AliasNotLowerCase, "alias-not-lower-case", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The alias '%1' does not work on an Open77 server, which needs '%2' in lower case: '%3'.")},
    Message{PresetCode::PresetHidden, "preset-hidden", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is also the engine name of a later preset, so the server takes that one for it.")},
    Message{PresetCode::EngineNameShared, "engine-name-shared", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' has the same engine name as '%2', so players see the same weather for both.")},
    Message{PresetCode::NotAnEngineName, "not-an-engine-name", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game calls this weather '%2', not '%1'.")},
    Message{PresetCode::UnknownEngineName, "unknown-engine-name", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Welkin cannot tell whether the game has the weather '%1'. It knows %2.")},
    Message{
        PresetCode::ProtocolChanged, "protocol-changed", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "When an Open77 server reloads a file with another protocol, it drops every bucket's time and weather.")},
};
static_assert(isInOrderOfCodes(presetMessages));

} // namespace

std::span<const Message> messagesOf(PresetCode /*area*/) {
    return presetMessages;
}

} // namespace welkin
