#include "editor/shell/files/UnsavedWork.h"

#include "editor/shell/files/GameFolder.h"
#include "editor/shell/files/Samples.h"
#include "model/base/files/Disk.h"
#include "model/project/Formats.h"

#include <QCoreApplication>
#include <QDir>

namespace welkin {

std::optional<UnsavedWork> unsavedWorkOf(const Document& document) {
    const std::vector<FileId> modified = document.modifiedFiles();
    if (modified.empty()) return std::nullopt;
    const Format& format = document.format();
    UnsavedWork work{document.path().isEmpty()
                         ? QCoreApplication::translate("UnsavedWork", "an untitled %1").arg(format.displayName())
                         : QDir::toNativeSeparators(document.path()),
                     format.suffixes.front(),
                     {document.sources()[FileId::Root]}};
    for (const FileId file : modified)
        if (file != FileId::Root) work.files.push_back(document.sources()[file]);
    return work;
}

Result<std::unique_ptr<Document>> documentWith(const UnsavedWork& work) {
    return knownFormatOf("untitled." + work.origin).map([&](const Format* format) {
        const SourceFile& root = work.files.front();
        const std::optional<Folders> ofSample = root.path.isEmpty() ? foldersOfSample(root.saved) : std::nullopt;
        std::unique_ptr<Document> document =
            makeDocument(*format, root.path, root.saved, ofSample.value_or(chosenFolders()));
        if (!root.path.isEmpty() && document->format().takesCompanion)
            if (const auto companion = readFile(companionPathOf(root.path))) document->attachCompanion(*companion);
        for (const SourceFile& file : work.files) document->restore(file, &file == &root);
        return document;
    });
}

} // namespace welkin
