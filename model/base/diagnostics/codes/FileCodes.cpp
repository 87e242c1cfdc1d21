#include "model/base/diagnostics/codes/FileCodes.h"

namespace welkin {
namespace {

constexpr std::array fileMessages{
    Message{FileCode::CannotRead, "cannot-read", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read %1: %2.")},
    Message{FileCode::FileTooLarge, "file-too-large", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is larger than %2 MB, the most that Welkin opens.")},
    Message{FileCode::UnknownFormat, "unknown-format", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot tell the format of %1 from its name. Welkin opens %2.")},
    Message{FileCode::WrongSuffix, "wrong-suffix", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Under the name %1 this file could not be opened again. It needs a name such as %2.")},
    Message{FileCode::BinaryFile, "binary-file", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not a text file: it holds a zero byte.")},
    Message{FileCode::Utf16File, "utf16-file", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This file is saved as UTF-16, which the game cannot read. Save it as Windows-1250 or UTF-8.")},
    Message{FileCode::Utf16Text, "utf16-text", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This file is saved as UTF-16. Save it as UTF-8.")},
    Message{FileCode::UnmarkedUtf8, "unmarked-utf8", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This file is saved as UTF-8 without a byte-order mark, so it is read as %1 and its "
                              "accented letters are garbled. Add the mark to have it read as UTF-8.")},
    Message{FileCode::CannotSave, "cannot-save", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot save %1: %2. The file on disk is unchanged.")},
    Message{FileCode::ReadOnlyFile, "read-only-file", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot save %1: the file is read-only.")},
    Message{FileCode::ChangedOnDisk, "changed-on-disk", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Another program has changed %1 since it was opened.")},
    Message{FileCode::BeingWritten, "being-written", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Cannot save %1 while another program has it open for writing. The file on disk is unchanged.")},
    Message{FileCode::Reloaded, "reloaded", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Another program has changed %1, so it was read again.")},
    Message{FileCode::StillReading, "still-reading", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The text is still being read. Until then, only the text can be edited.")},
    Message{FileCode::FilesWritten, "files-written", Severity::Note, QT_TRANSLATE_NOOP("Diagnostic", "Written: %1.")},
    Message{FileCode::FilesNotWritten, "files-not-written", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Not written: %1.")},
    Message{FileCode::Repaired, "repaired", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "This file has been repaired.")},
    Message{FileCode::NoRecoveryCopy, "no-recovery-copy", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Cannot keep a copy of your unsaved changes in %1, so a crash would lose them.")},
    Message{FileCode::WouldOverwriteInclude, "would-overwrite-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is one of this file's includes. Choose another name.")},
    Message{FileCode::OutputExists, "output-exists", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 exists already. --force replaces it.")},
    Message{FileCode::WouldOverwriteInput, "would-overwrite-input", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is one of the files that this is made from. Choose another name.")},
    Message{FileCode::LeftBehind, "left-behind", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold this, so it is left behind: %2.")},
    Message{FileCode::InPackage, "in-package", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This comes from %1, and Welkin never changes a file in node_modules. "
                                            "Define the value in the game's own code.")},
    Message{FileCode::IsFolder, "is-folder", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is a folder, and has no text of its own to write.")},
    Message{FileCode::AbridgedInclude, "abridged-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is shown without its terrain, and cannot be edited here.")},
};
static_assert(isInOrderOfCodes(fileMessages));

} // namespace

std::span<const Message> messagesOf(FileCode /*area*/) {
    return fileMessages;
}

} // namespace welkin
