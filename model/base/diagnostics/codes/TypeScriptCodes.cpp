#include "model/base/diagnostics/codes/TypeScriptCodes.h"

namespace welkin {
namespace {

constexpr std::array scriptMessages{
    Message{TypeScriptCode::ScriptSyntax, "script-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid TypeScript: '%1' was not expected here.")},
    Message{TypeScriptCode::ScriptUnclosed, "script-unclosed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This '%1' is never closed.")},
    Message{TypeScriptCode::SelfReference, "self-reference", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The constant '%1' is defined by itself.")},
    Message{TypeScriptCode::TooManyValues, "too-many-values", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "There are more values here than Welkin reads, counting each use of a constant or an include.")},
    Message{TypeScriptCode::MissingImport, "missing-import", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot find '%1' in the file that it is imported from.")},
    Message{TypeScriptCode::MissingScript, "missing-script", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the script %1, so the preview goes without it.")},
    Message{TypeScriptCode::NotFixed, "not-fixed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' has no fixed value: it depends on '%2', which is known only when the game runs.")},
    Message{TypeScriptCode::NotRead, "not-read", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Welkin cannot work out '%1', so it can neither show nor check what "
                                            "depends on it. Write a plain value or a constant here.")},
    Message{TypeScriptCode::ChangedLater, "changed-later", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' changes a value after it is defined, so Welkin does not know what "
                                            "the game has. Write the final value in the definition.")},
    Message{TypeScriptCode::HandedOver, "handed-over", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Welkin cannot see whether '%1' changes the object that it is given, and shows "
                              "the values as written. Give it a copy, or mark the object 'as const'.")},
    Message{
        TypeScriptCode::ChangesNotFollowed, "changes-not-followed", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Welkin cannot tell what the code from here on changes, and shows the values as written.")},
    Message{
        TypeScriptCode::NeedsPreviewValue, "needs-preview-value", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The answer depends on '%1', which has no fixed value. Give it one, as in --assume %1=%2.")},
    Message{TypeScriptCode::NeedsWrittenValue, "needs-written-value", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The answer depends on the whole of '%1', which Welkin cannot work out. "
                                            "Cure the finding at that place, or write it out in the code.")},
    Message{TypeScriptCode::MissingModule, "missing-module", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Cannot find the file '%2', from which '%1' is imported. Correct the path, or add the file.")},
    Message{TypeScriptCode::UnknownAlias, "unknown-alias", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is imported from '%2', but no entry of 'paths' in tsconfig.json leads from there "
                              "to a file. Add or correct that entry, or import it by a relative path.")},
    Message{TypeScriptCode::FromPackage, "from-package", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' comes from the package '%2', and Welkin reads no package. Define the value in the "
                              "game's own code, or name the package's source under 'paths' in tsconfig.json.")},
    Message{TypeScriptCode::FunctionNotRead, "function-not-read", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Welkin cannot work out '%1', because the function has '%2'. Write the value here, or "
                              "make the function of nothing but constants, 'if', 'switch' and 'return'.")},
    Message{TypeScriptCode::CallTooLong, "call-too-long", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' takes more steps than Welkin follows. Write its value here.")},
    Message{TypeScriptCode::OffsetTakenAsZero, "offset-taken-as-zero", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The offset of '%1' is not known, so the preview takes it as 0. For "
                                            "another, give it a preview value, or pass --assume offsetMs=VALUE.")},
    Message{
        TypeScriptCode::NoScripts, "no-scripts", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The folder %1 holds no TypeScript or JavaScript. Open a game's folder, or a single file.")},
    Message{TypeScriptCode::FolderTooLarge, "folder-too-large", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The folder %1 is too large: Welkin reads up to %2 scripts, among ten "
                                            "times as many files. Open the game's own folder.")},
};
static_assert(isInOrderOfCodes(scriptMessages));

} // namespace

std::span<const Message> messagesOf(TypeScriptCode /*area*/) {
    return scriptMessages;
}

} // namespace welkin
