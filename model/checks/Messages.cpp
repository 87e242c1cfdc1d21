#include "model/checks/Messages.h"

#include <QCoreApplication>

#include <array>

namespace welkin {
namespace {

constexpr std::array table{
    Message{Code::CannotRead, "cannot-read", Severity::Error, QT_TRANSLATE_NOOP("Diagnostic", "Cannot read %1: %2.")},
    Message{Code::FileTooLarge, "file-too-large", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is larger than %2 MB, the most that Welkin opens.")},
    Message{Code::UnknownFormat, "unknown-format", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot tell the format of %1 from its name. Welkin opens %2.")},
    Message{Code::WrongSuffix, "wrong-suffix", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Under the name %1 this file could not be opened again. It needs a name such as %2.")},
    Message{Code::BinaryFile, "binary-file", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not a text file: it holds a zero byte.")},
    Message{Code::Utf16File, "utf16-file", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This file is saved as UTF-16, which the game cannot read. Save it as Windows-1250 or UTF-8.")},
    Message{Code::Utf16Text, "utf16-text", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This file is saved as UTF-16. Save it as UTF-8.")},
    Message{Code::CannotSave, "cannot-save", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot save %1: %2. The file on disk is unchanged.")},
    Message{Code::ReadOnlyFile, "read-only-file", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot save %1: the file is read-only.")},
    Message{Code::ChangedOnDisk, "changed-on-disk", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Another program has changed %1 since it was opened.")},
    Message{Code::Reloaded, "reloaded", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Another program has changed %1, so it was read again.")},
    Message{Code::FilesWritten, "files-written", Severity::Note, QT_TRANSLATE_NOOP("Diagnostic", "Written: %1.")},
    Message{Code::FilesNotWritten, "files-not-written", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Not written: %1.")},
    Message{Code::NoRecoveryCopy, "no-recovery-copy", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Cannot keep a copy of your unsaved changes in %1, so a crash would lose them.")},
    Message{Code::WouldOverwriteInclude, "would-overwrite-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is one of this file's includes. Choose another name.")},
    Message{Code::MissingInclude, "missing-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the include %1: it is missing from the scenery folder, or not "
                                            "readable. The game passes over it.")},
    Message{Code::IncludeLoop, "include-loop", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 includes itself, directly or through another file. It is read once.")},
    Message{Code::IncludesTooDeep, "includes-too-deep", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Includes are nested more than %1 deep. This one is not read.")},
    Message{
        Code::TooManyIncludes, "too-many-includes", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "The includes add up to more than %1 files or %2 MB. The rest are not read.")},
    Message{Code::UnclosedInclude, "unclosed-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This include has no closing 'end' in lower case, so the game takes the "
                                            "rest of the file as its parameters.")},
    Message{Code::IncludeEndCase, "include-end-case", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Only 'end' in lower case closes an include. The game takes '%1' and what follows as parameters.")},
    Message{
        Code::IncludeCase, "include-case", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Inside a weather section the game knows 'include' only in lower case, and skips this one.")},
    Message{Code::UnclosedSection, "unclosed-section", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This weather section has no 'endweather', so the game takes the rest of the scenery as weather.")},
    Message{Code::UnclosedBlock, "unclosed-block", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This '%1' has no '%2', so the game skips the rest of the scenery.")},
    Message{Code::UnclosedQuote, "unclosed-quote", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This quote is never closed, so the rest of the file becomes one word.")},
    Message{Code::UnclosedComment, "unclosed-comment", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This comment is never closed, so it hides the rest of the file.")},
    Message{Code::CommentHidesLines, "comment-hides-lines", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This line ends in a bare carriage return, which does not end a '//' "
                                            "comment, so the game skips the lines after it too.")},
    Message{Code::StrayEndweather, "stray-endweather", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This 'endweather' closes no section. Is the word 'weather' above it misspelt or commented out?")},
    Message{Code::DecimalComma, "decimal-comma", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' has a decimal comma, which the game does not read. Write '%2'.")},
    Message{Code::NotANumber, "not-a-number", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is not a number. Write digits only, without a unit.")},
    Message{Code::MissingValue, "missing-value", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' needs a value here.")},
    Message{Code::UnknownWord, "unknown-word", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no weather entry. The game skips it.")},
    Message{Code::NoBreakSpace, "no-break-space", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' holds a no-break space, so the game reads it as one word. Use an ordinary space.")},
    Message{Code::UnknownGenus, "unknown-genus", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no cloud genus. The game leaves this layer out.")},
    Message{Code::OutOfRange, "out-of-range", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is outside %2 to %3. The game holds it to that range.")},
    Message{Code::LayersCut, "layers-cut", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "There are %1 cloud layers. The game keeps the four that cover most.")},
    Message{Code::TransitionIgnored, "transition-ignored", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "'transition' works only in the text of a memory cell.")},
    Message{
        Code::NewerEntry, "newer-entry", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' belongs to a newer MaSzyna. It is kept as it is, but the preview does not show it.")},
    Message{
        Code::SkyNotLoaded, "sky-not-loaded", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game no longer loads the model of a 'sky' section: the clouds come from the weather.")},
    Message{Code::ShortAtmo, "short-atmo", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'atmo' needs eight values. The game takes this 'endatmo' as one of them and reads on.")},
    Message{
        Code::RandomFogRange, "random-fog-range", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game draws the fog range between %1 and %2 m at each start. Welkin shows the middle.")},
    Message{Code::RandomOvercast, "random-overcast", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game draws the overcast between 0 and %1 at each start. Welkin shows the middle.")},
    Message{
        Code::AtmoCancelled, "atmo-cancelled", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The weather section cancels 'atmo'. Only versions of the game without weather sections still use it.")},
    Message{Code::FogRangeFixed, "fog-range-fixed", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The weather section fixes the fog range, which 'atmo' drew between %1 and %2 m at each start.")},
    Message{
        Code::OvercastFixed, "overcast-fixed", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The weather section fixes the overcast, which 'atmo' drew between 0 and %1 at each start.")},
    Message{Code::BadTime, "bad-time", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no time of day. Write hours and minutes, as in 6:25.")},
    Message{Code::ReportAfterEntries, "report-after-entries", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game reads this report after the entries above it, not first. It will show: %1.")},
    Message{Code::ReportUnquoted, "report-unquoted", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Without quotes the game takes only the first word as the report. It will show: %1.")},
    Message{Code::CutByComment, "cut-by-comment", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Outside quotes '//' starts a comment, so the game loses the rest of this line.")},
    Message{Code::ReportNotUnderstood, "report-not-understood", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing in '%1' is a group of a weather report, so it changes nothing.")},
    Message{
        Code::SlashedCloudDropped, "slashed-cloud-dropped", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game drops the cloud layer '%1', whose amount or base was not measured.")},
    Message{Code::ConvectiveCloudCut, "convective-cloud-cut", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The game keeps four layers, and with '%1' among them it drops the storm or towering cloud.")},
    Message{Code::ColourCodeReadAsSnow, "colour-code-read-as-snow", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is an airfield's colour code, but the game reads it as snowfall.")},
    Message{Code::WordReadAsWeather, "word-read-as-weather", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no weather code, but the game reads its first letters as one.")},
    Message{Code::NdvVisibilityIgnored, "ndv-visibility-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the visibility '%1' because of its 'NDV'.")},
    Message{Code::DirectionalVisibilityIgnored, "directional-visibility-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores '%1', although it is the only visibility given.")},
    Message{
        Code::KilometreVisibilityIgnored, "kilometre-visibility-ignored", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the visibility '%1', as it knows only metres and miles.")},
    Message{
        Code::LaterGroupOverrides, "later-group-overrides", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' is a minimum or a trend, but the game will show it in place of the prevailing value.")},
    Message{Code::BlowingSnowReadAsSnowfall, "blowing-snow-read-as-snowfall", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is snow raised from the ground, but the game will show snowfall.")},
    Message{Code::ForecastReadAsObservation, "forecast-read-as-observation", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is a forecast or a remark, but the game will show it as the present weather.")},
    Message{
        Code::SlashedWindIgnored, "slashed-wind-ignored", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the wind speed of '%1', whose direction was not measured.")},
    Message{Code::StationReadAsWeather, "station-read-as-weather", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is the station, but the game reads it as a weather code.")},
    Message{
        Code::WeatherReadAsStation, "weather-read-as-station", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game skips '%1': it takes any four letters at the start as the station.")},
    Message{Code::HailReadAsSnow, "hail-read-as-snow", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is hail in mild air, but the game will show snow.")},
    Message{Code::FogWithGoodVisibility, "fog-with-good-visibility", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The game turns '%1' into ground fog that is as clear inside as the "
                                            "reported visibility, so little of it will show.")},
    Message{Code::BoundTakenAsExact, "bound-taken-as-exact", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is only a bound, but it is taken as the exact visibility.")},
    Message{Code::CellUnderscores, "cell-underscores", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The game parts words at underscores only within a report, so it misreads '%1'. Use commas.")},
    Message{Code::CellRefused, "cell-refused", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game refuses '%1': it is neither a report nor a list of weather entries.")},
    Message{
        Code::SkyEmptiesMidway, "sky-empties-midway", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game fades all layers out and then in for this change, so its sky is empty halfway.")},
    Message{Code::JsonSyntax, "json-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid JSON: expected %1.")},
    Message{Code::JsonComment, "json-comment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "JSON has no comments. Take this one out, or make it a key of your own, which is kept.")},
    Message{Code::JsonTrailingComma, "json-trailing-comma", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "JSON allows no comma after the last value.")},
    Message{Code::BadJsonString, "bad-json-string", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This string is not valid JSON. It needs a closing quote on the same line, valid escapes, and UTF-8.")},
    Message{Code::NestedTooDeep, "nested-too-deep", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Values are nested more than %1 deep.")},
    Message{Code::DuplicateKey, "duplicate-key", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is given twice. The later one counts.")},
    Message{Code::MissingVersion, "missing-version", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A .welkin file starts with its version: \"welkin\": 1.")},
    Message{
        Code::NewerVersion, "newer-version", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "This file has format version %1, from a newer Welkin. It is left as it is.")},
    Message{Code::WrongValue, "wrong-value", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' cannot be this. Write a value such as %2.")},
    Message{Code::ScriptSyntax, "script-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid TypeScript: '%1' was not expected here.")},
    Message{Code::ScriptUnclosed, "script-unclosed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This '%1' is never closed.")},
    Message{Code::SelfReference, "self-reference", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The constant '%1' is defined by itself.")},
    Message{Code::TooManyValues, "too-many-values", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "There are more values here than Welkin reads, counting each use of a constant or an include.")},
    Message{Code::MissingImport, "missing-import", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot find '%1' in the file that it is imported from.")},
    Message{Code::MissingScript, "missing-script", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the script %1, so the preview goes without it.")},
    Message{Code::NotFixed, "not-fixed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' has no fixed value: it depends on '%2', which is known only when the game runs.")},
    Message{
        Code::NeedsPreviewValue, "needs-preview-value", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The answer depends on '%1', which has no fixed value. Give it one, as in --assume %1=0.")},
    Message{Code::MissingField, "missing-field", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is missing here.")},
    Message{Code::NotPositive, "not-positive", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' must be greater than 0.")},
    Message{Code::NoDayKeys, "no-day-keys", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A DayClock needs at least one key.")},
    Message{Code::MidnightSeam, "midnight-seam", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The colour jumps at midnight: the first and the last key differ, and nothing blends across 00:00.")},
    Message{Code::AbruptColourStep, "abrupt-colour-step", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The colour jumps at %1, where two different keys stand less than a minute of the day apart.")},
    Message{Code::UnusualValue, "unusual-value", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is meant to be from %2 to %3. The engine takes it as it is.")},
    Message{
        Code::NegativeWeight, "negative-weight", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "This weight is negative. It is never rolled, and takes chances from the entries after it.")},
    Message{Code::KindNeverRolled, "kind-never-rolled", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' can never be rolled here.")},
    Message{
        Code::KindOverruledBySky, "kind-overruled-by-sky", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' never comes to '%2': the sky '%3' decides its weather, and does not roll that kind.")},
    Message{Code::PlaceInTwoSkies, "place-in-two-skies", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is in more than one sky. Only '%2' counts.")},
    Message{Code::PlaceWithoutList, "place-without-list", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' has no list of its own, so it gets no weather from this sky.")},
    Message{Code::FadesNeverFinish, "fades-never-finish", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "A fade is longer than half a slot, so weather that lasts one slot never reaches its strength.")},
    Message{Code::GradeOverCap, "grade-over-cap", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "gradeAt holds a grade to %1, so this is laid weaker than it says.")},
    Message{Code::KindWithoutLook, "kind-without-look", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The WeatherLayer has no look for '%1', so that weather draws nothing.")},
    Message{Code::KindNotPainted, "kind-not-painted", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'%1' is none of the painted kinds, and has no look here. It draws nothing until it gets one.")},
    Message{Code::PropNeverMoves, "prop-never-moves", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This prop never moves: at wind %1 it reaches less than half a pixel. "
                                            "Raise 'amp', or give the air a 'minReach'.")},
    Message{
        Code::PropNeedsWind, "prop-needs-wind", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "This prop stands still until the wind is %1. Raise 'amp', or give the air a 'minReach'.")},
    Message{Code::OptionIgnored, "option-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' should be a value such as %2. The preview goes without it.")},
    Message{Code::OptionOutOfRange, "option-out-of-range", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' should be from %2 to %3. The preview holds it to that.")},
    Message{Code::LuaSyntax, "lua-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid Lua: '%1' was not expected here.")},
    Message{Code::NamelessNumber, "nameless-number", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This number has no name. If it is the rest of a fraction, write a point in place of the comma.")},
    Message{Code::NoConfigTable, "no-config-table", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This file gives Open77WeatherConfig no table, so it is not the weather resource's configuration.")},
    Message{
        Code::SettingNotFixed, "setting-not-fixed", Severity::Error,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "'%1' is worked out when the server runs. Welkin does not run the file, so it needs a plain value here.")},
    Message{Code::NoPresets, "no-presets", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There has to be at least one preset.")},
    Message{Code::BadPresetName, "bad-preset-name", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' cannot name a preset: a command takes a name as one word.")},
    Message{Code::NameTaken, "name-taken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' already names another preset, and letter case does not tell them apart.")},
    Message{Code::DurationsReversed, "durations-reversed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'minSeconds' is greater than 'maxSeconds'.")},
    Message{Code::AliasWithoutPreset, "alias-without-preset", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The alias '%1' leads to '%2', which is no preset.")},
    Message{Code::LookWithoutPreset, "look-without-preset", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no preset '%1', so this look is not used.")},
    Message{
        Code::RateMakesJumps, "rate-makes-jumps", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The game's own clock runs at rate 8. With this setting, every player's world jumps in time every %1 s.")},
    Message{Code::LooksLikeSecret, "looks-like-secret", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This looks like a secret. Every player downloads this file, comments "
                                            "included: move it to a server script, and change it.")},
    Message{Code::SharedConstant, "shared-constant", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "That changed the constant '%1', which is used at %2.")},
    Message{Code::NoSuchObject, "no-such-object", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This file has no %1.")},
    Message{
        Code::NoSuchPlace, "no-such-place", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The table has no place '%1', so that has no weather. Its places are: %2.")},
    Message{Code::NoSky, "no-sky", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This kind of file has no weather section.")},
    Message{Code::OutputExists, "output-exists", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 exists already. --force replaces it.")},
    Message{Code::WouldOverwriteInput, "would-overwrite-input", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is one of the files that are being converted. Choose another name.")},
    Message{Code::LeftBehind, "left-behind", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold this, so it is left behind: %2.")},
    Message{Code::NoSuchPreset, "no-such-preset", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no preset '%1'. There are: %2.")},
    Message{Code::BadMoment, "bad-moment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not a Moment that Welkin can read: '%1' is missing or wrong.")},
    Message{Code::NewerMoment, "newer-moment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This Moment is of version %1, from a newer Welkin.")},
    Message{Code::NoMomentInPicture, "no-moment-in-picture", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "%1 carries no Moment: Welkin did not save it, or another program has saved it since.")},
    Message{Code::MissingPicture, "missing-picture", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the picture %1, so the preview goes without it.")},
    Message{
        Code::OtherPicture, "other-picture", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "%1 is not the picture that this Moment was saved with, so the view differs.")},
    Message{Code::PictureTooLarge, "picture-too-large", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The picture %1 has a side of more than %2 pixels, so the preview goes without it.")},
    Message{Code::NoSuchPhase, "no-such-phase", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no phase '%1'. There are: %2.")},
    Message{Code::ValueOutOfRange, "value-out-of-range", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' must be from %2 to %3.")},
    Message{Code::FifthLayer, "fifth-layer", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The game draws at most four cloud layers. Remove one first.")},
    Message{Code::NoSuchLayer, "no-such-layer", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no cloud layer %1. They count from 0, lowest first.")},
    Message{Code::UnknownKey, "unknown-key", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is nothing that can be set in this file.")},
    Message{Code::NotAnEntry, "not-an-entry", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is not a whole weather entry.")},
    Message{Code::WrongValueCount, "wrong-value-count", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is given too few or too many values.")},
    Message{Code::CannotEncode, "cannot-encode", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold '%2'.")},
    Message{Code::CannotEncodeTyped, "cannot-encode-typed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold '%2', so nothing was inserted at %3.")},
    Message{Code::AtmoIsCancelled, "atmo-is-cancelled", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The weather section cancels 'atmo': the overcast and the fog range are worked out from it.")},
    Message{Code::ClockIsCurrent, "clock-is-current", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "'scenario.time.current' makes the game start at the computer's time, whatever 'time' says.")},
    Message{Code::CannotUnset, "cannot-unset", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' comes from a report or an include, and no entry can take it away.")},
    Message{Code::ValueNotFixed, "value-not-fixed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is worked out when the game runs, so it cannot be set.")},
    Message{Code::NotWrittenHere, "not-written-here", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is spread in from elsewhere. Change it in the text, where it is written.")},
    Message{Code::KeyTaken, "key-taken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is a '%1' here already.")},
    Message{Code::LockedInclude, "locked-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This comes from %1, which other files may share. Open or unlock that file to edit it.")},
    Message{Code::TextIsBroken, "text-is-broken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing was changed: the error on this line has to be put right first.")},
    Message{
        Code::EditMissed, "edit-missed", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Nothing was changed: written here, this would not read back as asked, or would move '%1'.")},
};

constexpr bool inOrderOfCodes() {
    for (std::size_t row = 0; row < table.size(); ++row)
        if (static_cast<std::size_t>(table[row].code) != row) return false;
    return table.back().code == Code::EditMissed;
}
static_assert(inOrderOfCodes());

const Message& rowOf(Code code) {
    return table.at(static_cast<std::size_t>(code));
}

} // namespace

std::span<const Message> messages() {
    return table;
}

Severity severityOf(Code code) {
    return rowOf(code).severity;
}

bool isRepair(Code code) {
    return code == Code::ReportAfterEntries || code == Code::ReportUnquoted || code == Code::CellUnderscores ||
           (code >= Code::SlashedCloudDropped && code <= Code::HailReadAsSnow);
}

std::string_view nameOf(Code code) {
    return rowOf(code).name;
}

QString messageOf(const Diagnostic& diagnostic) {
    QString pattern = QCoreApplication::translate("Diagnostic", rowOf(diagnostic.code).text);
    // All at once, so that a `%2` in a user's text is not filled in too.
    const QStringList& given = diagnostic.arguments;
    switch (given.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(given[0]);
    case 2: return pattern.arg(given[0], given[1]);
    default: return pattern.arg(given[0], given[1], given[2]);
    }
}

QString severityText(Severity severity) {
    // Never translated: editors and scripts look for these words.
    static constexpr std::array names{"note", "warning", "error"};
    return names.at(static_cast<std::size_t>(severity));
}

} // namespace welkin
