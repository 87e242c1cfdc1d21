#pragma once

#include "model/document/Span.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <algorithm>

namespace welkin {

enum class Severity { Note, Warning, Error };

/// Each has a row in Messages.cpp.
enum class Code {
    // Files
    CannotRead,
    FileTooLarge,
    UnknownFormat,
    WrongSuffix,
    BinaryFile,
    Utf16File,
    Utf16Text,
    CannotSave,
    ReadOnlyFile,
    ChangedOnDisk,
    Reloaded,
    FilesWritten,
    FilesNotWritten,
    NoRecoveryCopy,
    WouldOverwriteInclude,
    // Includes and blocks
    MissingInclude,
    IncludeLoop,
    IncludesTooDeep,
    TooManyIncludes,
    UnclosedInclude,
    IncludeEndCase,
    IncludeCase,
    UnclosedSection,
    UnclosedBlock,
    UnclosedQuote,
    UnclosedComment,
    CommentHidesLines,
    StrayEndweather,
    // Entries
    DecimalComma,
    NotANumber,
    MissingValue,
    UnknownWord,
    NoBreakSpace,
    UnknownGenus,
    OutOfRange,
    LayersCut,
    TransitionIgnored,
    NewerEntry,
    SkyNotLoaded,
    ShortAtmo,
    RandomFogRange,
    RandomOvercast,
    AtmoCancelled,
    FogRangeFixed,
    OvercastFixed,
    BadTime,
    // Reports
    ReportAfterEntries,
    ReportUnquoted,
    CutByComment,
    ReportNotUnderstood,
    SlashedCloudDropped,
    ConvectiveCloudCut,
    ColourCodeReadAsSnow,
    WordReadAsWeather,
    NdvVisibilityIgnored,
    DirectionalVisibilityIgnored,
    KilometreVisibilityIgnored,
    LaterGroupOverrides,
    BlowingSnowReadAsSnowfall,
    ForecastReadAsObservation,
    SlashedWindIgnored,
    StationReadAsWeather,
    WeatherReadAsStation,
    HailReadAsSnow,
    FogWithGoodVisibility,
    BoundTakenAsExact,
    // Changes
    CellUnderscores,
    CellRefused,
    SkyEmptiesMidway,
    // .welkin
    JsonSyntax,
    JsonComment,
    JsonTrailingComma,
    BadJsonString,
    NestedTooDeep,
    DuplicateKey,
    MissingVersion,
    NewerVersion,
    WrongValue,
    // TypeScript, clocks and tables
    ScriptSyntax,
    ScriptUnclosed,
    SelfReference,
    TooManyValues,
    MissingImport,
    MissingScript,
    NotFixed,
    NeedsPreviewValue,
    MissingField,
    NotPositive,
    NoDayKeys,
    MidnightSeam,
    AbruptColourStep,
    UnusualValue,
    NegativeWeight,
    KindNeverRolled,
    KindOverruledBySky,
    PlaceInTwoSkies,
    PlaceWithoutList,
    FadesNeverFinish,
    GradeOverCap,
    KindWithoutLook,
    KindNotPainted,
    PropNeverMoves,
    PropNeedsWind,
    OptionIgnored,
    OptionOutOfRange,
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
    SharedConstant,
    NoSuchObject,
    NoSuchPlace,
    NoSky,
    OutputExists,
    WouldOverwriteInput,
    LeftBehind,
    NoSuchPreset,
    BadMoment,
    NewerMoment,
    NoMomentInPicture,
    MissingPicture,
    OtherPicture,
    PictureTooLarge,
    NoSuchPhase,
    // Edits that are refused
    ValueOutOfRange,
    FifthLayer,
    NoSuchLayer,
    UnknownKey,
    NotAnEntry,
    WrongValueCount,
    CannotEncode,
    CannotEncodeTyped,
    AtmoIsCancelled,
    ClockIsCurrent,
    CannotUnset,
    ValueNotFixed,
    NotWrittenHere,
    KeyTaken,
    LockedInclude,
    TextIsBroken,
    EditMissed,
};

/// A finding or a refusal. It holds no prose: `messageOf` words it on display.
struct Diagnostic {
    Code code;
    Span span;
    QStringList arguments;
    Edit fix; ///< Empty if there is none.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

template <typename Value>
using Result = tl::expected<Value, Diagnostic>;

/// Done, or refused with nothing changed.
using Outcome = Result<void>;

inline auto refuse(Code code, QStringList arguments = {}, Span span = {}) {
    return tl::make_unexpected(Diagnostic{code, span, std::move(arguments)});
}

Severity severityOf(Code code);

/// Whether the game reads the text otherwise than it was meant, so that the fix leaves the meaning as it is.
bool isRepair(Code code);

/// The first error, or null.
inline const Diagnostic* firstError(const Diagnostics& diagnostics) {
    const auto found =
        std::ranges::find(diagnostics, Severity::Error, [](const Diagnostic& each) { return severityOf(each.code); });
    return found == diagnostics.end() ? nullptr : &*found;
}

} // namespace welkin
