#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// Lua as a language, and Open77's settings and presets.
enum class PresetCode {
    LuaSyntax,
    NamelessNumber,
    NoConfigTable,
    SettingNotFixed,
    NoPresets,
    BadPresetName,
    NameTaken,
    DurationsReversed,
    AliasWithoutPreset,
    LookWithoutPreset,
    RateMakesJumps,
    LooksLikeSecret,
    TooManyLocals,
    LuaFails,
    LuaTooLong,
    LuaNotFollowed,
    ConfigIsLocal,
    MisspeltKey,
    MissingSettings,
    AliasNotLowerCase,
    PresetHidden,
    EngineNameShared,
    NotAnEngineName,
    UnknownEngineName,
    ProtocolChanged,
};

std::span<const Message> messagesOf(PresetCode area);

} // namespace welkin
