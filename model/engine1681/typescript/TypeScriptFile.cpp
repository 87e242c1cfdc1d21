#include "model/engine1681/typescript/TypeScriptFile.h"

#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/tree/LiteralPath.h"

namespace welkin::typescript {

TypeScriptFile::TypeScriptFile(const Opening& opening, std::unique_ptr<Resolver> resolver)
    : TypeScriptDocument(opening, std::move(resolver)) {
    reread();
}

/// With the root. Unlike an import, each was picked by the user, and so takes edits.
Result<std::vector<FileId>> TypeScriptFile::ownFiles(Sources& sources, Diagnostics& findings) {
    std::vector files{FileId::Root};
    const Literal* names = memberOfKind(welkinJson(), joinedKey, Literal::Kind::Array, R"(["props.ts"])", findings);
    for (const Literal& name : names ? std::span(names->children) : std::span<const Literal>()) {
        const bool isScript = format().hasSuffixOf(fromUtf8(name.text));
        const auto file = isScript ? resolver().resolve(name.text, FileId::Root, sources) : std::nullopt;
        if (!file) findings.push_back({TypeScriptCode::MissingScript, name.span, {excerptOf(name.text)}});
        if (!file || std::ranges::count(files, *file) > 0) continue;
        unlock(*file);
        files.push_back(*file);
    }
    return files;
}

std::vector<const Module*> TypeScriptFile::searchedModules(Sources& /*sources*/, const std::vector<FileId>& files,
                                                           const Program::Update& /*update*/) {
    std::vector<const Module*> modules;
    for (const FileId file : files) {
        needFile(file);
        if (const auto found = program().modules().find(file); found != program().modules().end())
            modules.push_back(found->second);
    }
    return modules;
}

Outcome joinFile(Document& document, const QString& path) {
    const Literal name = Literal::ofText(ambient::portablePath(document, path));
    return TreeEdit(document).insert(welkin_json::pathOf(TypeScriptFile::joinedKey), SIZE_MAX, name).commit();
}

Outcome leaveFileOut(Document& document, std::size_t index) {
    return TreeEdit(document).remove(welkin_json::pathOf(TypeScriptFile::joinedKey) / index).commit();
}

} // namespace welkin::typescript
