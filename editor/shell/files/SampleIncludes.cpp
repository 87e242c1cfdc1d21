#include "editor/shell/files/SampleIncludes.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/CacheFolder.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace welkin {
namespace {

/// As a sample names them. They are all that lies in the folders beside the samples.
QStringList sampleIncludeNames() {
    const QDir packed(QStringLiteral(":/samples"));
    QStringList names;
    for (QDirIterator each(packed.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        if (const QString name = packed.relativeFilePath(each.next()); name.contains(u'/')) names << name;
    return names;
}

Outcome writeWithFolder(const QString& path, const QByteArray& bytes) {
    if (readFile(path) == bytes) return {};
    std::error_code toldByTheWrite;
    std::filesystem::create_directories(nativePath(path).parent_path(), toldByTheWrite);
    return writeFile(path, bytes);
}

} // namespace

QString unpackSampleIncludes() {
    QString folder = cacheFolder(QStringLiteral("samples"));
    for (const QString& name : sampleIncludeNames()) {
        // One that cannot be written is reported as a missing include.
        if (!writeWithFolder(folder + u'/' + name, readFile(":/samples/" + name).value())) break;
    }
    return folder;
}

Outcome bringSampleIncludes(const Document& document, const QString& newPath, const Document::JobRunner& run) {
    std::map<QString, SourceFile> copies;
    for (const QString& name : sampleIncludeNames()) {
        const QString ending = u'/' + name;
        const QString target = QFileInfo(newPath).path() + ending;
        for (const FileId file : document.contents().includes) {
            const SourceFile& source = document.sources()[file];
            // A large namesake is not held whole.
            if (source.path.endsWith(ending) && !source.abridgement && !isSameFile(source.path, target))
                copies[target] = source;
        }
    }
    if (copies.empty()) return {};
    return run([copies]() -> Outcome {
        for (const auto& [target, source] : copies)
            if (pathExists(target) && readFile(target) != source.bytes)
                return refuse(FileCode::CannotSave,
                              {target, QCoreApplication::translate(
                                           "SampleIncludes", "the sample needs this name, and another file has it")});
        for (const auto& [target, source] : copies)
            if (Outcome written = writeWithFolder(target, source.bytes); !written) return written;
        return {};
    });
}

} // namespace welkin
