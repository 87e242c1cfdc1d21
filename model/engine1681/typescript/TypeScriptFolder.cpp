#include "model/engine1681/typescript/TypeScriptFolder.h"

#include "model/engine1681/typescript/AmbienceWords.h"
#include "model/engine1681/typescript/modules/ProjectFiles.h"

#include <QDir>

namespace welkin::typescript {

TypeScriptFolder::TypeScriptFolder(const Opening& opening)
    : TypeScriptDocument(opening), m_supply(opening.folders.supply) {
    reread();
}

bool TypeScriptFolder::mayHaveOtherFiles() const {
    return TypeScriptDocument::mayHaveOtherFiles() || m_listed != listScripts().value_or(QStringList());
}

void TypeScriptFolder::lookForFiles() {
    m_listed.clear();
    TypeScriptDocument::lookForFiles();
}

Result<QStringList> TypeScriptFolder::listScripts() const {
    return scriptsOfProject(sources(), format(), program().configs().over(FileId::Root), m_supply.get());
}

Result<std::vector<FileId>> TypeScriptFolder::ownFiles(Sources& sources, Diagnostics& /*findings*/) {
    sources[FileId::Root].editable = false;
    if (m_listed.isEmpty() || program().configs().areStale()) {
        program().forgetLinks();
        const Result<QStringList> listed = listScripts();
        m_listed = listed.value_or(QStringList());
        if (!listed) return tl::make_unexpected(listed.error());
        m_files.clear();
        for (const QString& path : *listed)
            if (const auto file = resolver().resolve(path.toStdString(), FileId::Root, sources))
                m_files.push_back(*file);
    }
    return m_files;
}

std::vector<const Module*> TypeScriptFolder::searchedModules(Sources& sources, const std::vector<FileId>& files,
                                                             const Program::Update& update) {
    unlockOwnFiles(sources);
    for (const ParsedText& old : update.replaced) m_mentionsAmbience.erase(old.module->file);
    std::vector<const Module*> modules;
    for (const FileId file : files) {
        const auto known = m_mentionsAmbience.find(file);
        if (known != m_mentionsAmbience.end() && !known->second) continue;
        const auto module = program().modules().find(file);
        if (module == program().modules().end()) {
            // A file that cannot be parsed is worth a refusal only if it plainly holds ambience.
            if (mentionsAny(sources.bytes(file), {"dayclock", "slotms"})) needFile(file);
            continue;
        }
        if (known == m_mentionsAmbience.end()) m_mentionsAmbience[file] = mentionsAmbience(*module->second);
        if (!m_mentionsAmbience[file]) continue;
        needFile(file);
        modules.push_back(module->second);
    }
    return modules;
}

void TypeScriptFolder::unlockOwnFiles(Sources& sources) {
    const QDir folder(path());
    for (const std::size_t count = sources.ids().size(); m_filesLookedAt < count; ++m_filesLookedAt) {
        SourceFile& source = sources[FileId{m_filesLookedAt}];
        const QString inside = folder.relativeFilePath(QFileInfo(source.path).absoluteFilePath());
        if (!inside.startsWith(u"../") && QDir::isRelativePath(inside) && !isInPackage(inside)) source.editable = true;
    }
}

} // namespace welkin::typescript
