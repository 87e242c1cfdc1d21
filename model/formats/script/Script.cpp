#include "model/formats/script/Script.h"

#include "model/checks/codes/ScriptCodes.h"
#include "model/formats/Formats.h"
#include "model/formats/ambient/AmbientEdit.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/script/EffectCalls.h"

namespace welkin::script {
namespace {

void addObjectsIn(Program& program, const Module& module, std::vector<ambient::Object>& objects) {
    const std::ptrdiff_t ofOtherFiles = std::ssize(objects);
    for (const bool imported : {false, true})
        for (const Declaration& each : module.declarations())
            if (imported ? each.importedFrom.starts_with('.') : !each.value.empty())
                ambient::collectObjects(std::string(each.name), program.valueOf(module, each), each.type, objects);
    // Two files may import one object.
    const auto isKnown = [&](const ambient::Object& object) {
        return std::any_of(objects.begin(), objects.begin() + ofOtherFiles,
                           [&](const ambient::Object& each) { return each.value.span == object.value.span; });
    };
    objects.erase(std::remove_if(objects.begin() + ofOtherFiles, objects.end(), isKnown), objects.end());
    collectCalls(program, module, objects);
}

void addConstantsOf(const Module& module, std::vector<Constant>& constants) {
    const std::size_t first = constants.size();
    for (const Declaration& each : module.declarations())
        constants.push_back({std::string(each.name),
                             each.value.empty() ? Span() : module.spanOf(each.value),
                             {},
                             each.nameAt > 1 && module.tokens()[each.nameAt - 2].is("export")});
    for (std::size_t at = 1; at < module.tokens().size(); ++at) {
        const Token& token = module.tokens()[at];
        const Declaration* meant = token.kind == Token::Kind::Name && !module.tokens()[at - 1].is(".")
                                       ? module.lookUp(token.text, at)
                                       : nullptr;
        if (meant && meant->nameAt != at)
            constants[first + (meant - module.declarations().data())].uses.push_back(module.spanOf({at, at + 1}));
    }
}

} // namespace

Script::Script(SourceFile root, std::unique_ptr<Resolver> resolver)
    : Document(std::move(root)), m_resolver(std::move(resolver)) {
    reread();
}

Project Script::read(Sources& sources) {
    m_isReadable = false;
    Program program(sources, m_resolver.get());
    Project project;
    for (const FileId file : joinedFiles(sources, project.diagnostics)) {
        const Result<Module>& module = program.module(file);
        if (!module) return lastGoodProject(module.error());
        addObjectsIn(program, *module, project.objects);
        // One of them may hold the union type of the kinds.
        for (const std::string& path : module->importPaths()) program.imported(*module, path);
    }
    if (program.exhaustedAt()) return lastGoodProject({ScriptCode::TooManyValues, *program.exhaustedAt()});
    m_isReadable = true;
    for (const Module* module : program.modules()) {
        if (module->file() != FileId::Root) project.includes.push_back(module->file());
        addConstantsOf(*module, project.constants);
    }
    return project;
}

/// With the root. Unlike an import, each was picked by the user, and so takes edits.
std::vector<FileId> Script::joinedFiles(Sources& sources, Diagnostics& findings) {
    std::vector files{FileId::Root};
    const Literal* names = memberOfKind(notebook(), joinedKey, Literal::Kind::Array, R"(["props.ts"])", findings);
    for (const Literal& name : names ? std::span(names->children) : std::span<const Literal>()) {
        const Format* format = formatOf(fromUtf8(name.text));
        const auto file =
            format && format->holds(*this) ? m_resolver->resolve(name.text, FileId::Root, sources) : std::nullopt;
        if (!file) findings.push_back({ScriptCode::MissingScript, name.span, {excerptOf(name.text)}});
        if (!file || std::ranges::count(files, *file) > 0) continue;
        sources[*file].editable = true;
        files.push_back(*file);
    }
    return files;
}

Outcome Script::set(const QString& key, const QStringList& values) {
    return ambient::setByPath(*this, key.toStdString(), values);
}

} // namespace welkin::script
