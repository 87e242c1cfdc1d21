#include "model/engine1681/typescript/TypeScriptFile.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Colours.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/typescript/Constants.h"
#include "model/engine1681/typescript/EngineTypes.h"
#include "model/engine1681/typescript/Objects.h"
#include "model/engine1681/typescript/Unions.h"
#include "model/engine1681/typescript/WorldCalls.h"
#include "model/tree/LiteralPath.h"

namespace welkin::typescript {
namespace {

/// The value that the game has, in the place of the one that was first written.
ambient::Object withChanges(FoundObject found, Evaluator& evaluator) {
    Literal& written = found.object.value;
    Literal value = found.read(evaluator);
    value.span = written.span;
    value.use = written.use;
    value.key = written.key;
    written = std::move(value);
    dropIgnoredAdditions(found.object);
    return std::move(found.object);
}

/// A `.welkin` file takes `"#ffb070"`, but the engine shifts the bits of these colours, which makes black of a text.
void reportColoursAsText(const ambient::Object& object, Diagnostics& findings) {
    using enum ambient::Object::Type;
    if (object.type != DayClock && object.type != Grade && object.type != NightShade) return;
    walk(object.value, [&](const Literal& each, const PathSteps& steps) {
        if (isColourKey(each.key) && each.kind == Literal::Kind::String && parseColour(each.text))
            findings.push_back(
                {TreeCode::WrongValue,
                 each.use,
                 {fromUtf8(dottedText(steps)), fromUtf8("0x" + each.text.substr(each.text.size() - 6))}});
        return each.key != "clock";
    });
}

/// Objects are recognised by what is written, since a value that may have changed has no shape left to go by.
Outcome readObjects(Program& program, const std::vector<const Module*>& modules, DocumentContents& contents) {
    Evaluator asWritten(program);
    std::vector<FoundObject> found;
    for (const Module* module : modules) {
        findObjects(program, asWritten, *module, found);
        findWorld(program, asWritten, *module, found);
    }
    if (asWritten.exhaustedAt()) return refuse(TypeScriptCode::TooManyValues, {}, *asWritten.exhaustedAt());
    if (found.empty()) return {};

    std::set<FileId> owners;
    for (const Module* module : modules) owners.insert(module->file);
    for (const Declaration* each : asWritten.evaluated())
        if (!asWritten.valueOf(*each).children.empty()) owners.insert(each->nameSpan.file);
    const Changes changes = findChanges(program, owners);
    if (changes.notFollowedAt)
        contents.diagnostics.push_back({TypeScriptCode::ChangesNotFollowed, *changes.notFollowedAt});
    const bool isAsWritten =
        changes.byLiteral.empty() && std::ranges::none_of(asWritten.evaluated(), &Declaration::assignment);
    std::optional<Evaluator> inGame;
    if (!isAsWritten) inGame.emplace(asWritten, changes);
    ambient::Objects objects;
    objects.reserve(found.size());
    for (FoundObject& each : found)
        objects.push_back(inGame ? withChanges(std::move(each), *inGame) : std::move(each.object));
    for (const ambient::Object& each : objects) reportColoursAsText(each, contents.diagnostics);
    contents.setPart(constantsOf(program, asWritten, inGame ? *inGame : asWritten, objects));
    ambient::addObjects(contents, std::move(objects));
    return {};
}

} // namespace

TypeScriptFile::TypeScriptFile(const Opening& opening, std::unique_ptr<Resolver> resolver)
    : Document(opening), m_resolver(std::move(resolver)) {
    reread();
}

DocumentContents TypeScriptFile::read(Sources& sources) {
    m_isReadable = false;
    Program program(sources, m_resolver.get(), m_parsed);
    DocumentContents contents;
    std::vector<const Module*> modules;
    for (const FileId file : joinedFiles(sources, contents.diagnostics)) {
        const Result<const Module*> module = program.add(file);
        if (!module) return lastGoodContents(module.error());
        modules.push_back(*module);
    }
    if (const Outcome read = readObjects(program, modules, contents); !read) return lastGoodContents(read.error());
    m_isReadable = true;
    for (const auto& [file, module] : program.modules())
        if (file != FileId::Root) contents.includes.push_back(file);
    return contents;
}

/// With the root. Unlike an import, each was picked by the user, and so takes edits.
std::vector<FileId> TypeScriptFile::joinedFiles(Sources& sources, Diagnostics& findings) {
    std::vector files{FileId::Root};
    const Literal* names = memberOfKind(welkinJson(), joinedKey, Literal::Kind::Array, R"(["props.ts"])", findings);
    for (const Literal& name : names ? std::span(names->children) : std::span<const Literal>()) {
        const bool isScript = format().hasSuffixOf(fromUtf8(name.text));
        const auto file = isScript ? m_resolver->resolve(name.text, FileId::Root, sources) : std::nullopt;
        if (!file) findings.push_back({TypeScriptCode::MissingScript, name.span, {excerptOf(name.text)}});
        if (!file || std::ranges::count(files, *file) > 0) continue;
        sources[*file].editable = true;
        files.push_back(*file);
    }
    return files;
}

Outcome TypeScriptFile::set(const QString& key, const QStringList& values) {
    return ambient::setByPath(*this, key.toStdString(), values);
}

Edit TypeScriptFile::typeUpdatesFor(const std::string& oldText, const Literal& value) const {
    Edit edit;
    for (const FileId file : sources().ids()) {
        if (isCompanion(file)) continue;
        walk(value, [&](const Literal& each, const PathSteps& /*steps*/) {
            for (const Patch& patch : unionsFor(sources(), file, ambient::objectsOf(contents()), oldText, each))
                if (std::ranges::count(edit, patch) == 0) edit.push_back(patch);
            return true;
        });
    }
    return edit;
}

Outcome joinFile(Document& document, const QString& path) {
    const Literal name = Literal::ofText(ambient::portablePath(document, path));
    return TreeEdit(document).insert(welkin_json::pathOf(TypeScriptFile::joinedKey), SIZE_MAX, name).commit();
}

Outcome leaveFileOut(Document& document, std::size_t index) {
    return TreeEdit(document).remove(welkin_json::pathOf(TypeScriptFile::joinedKey) / index).commit();
}

} // namespace welkin::typescript
