#include "model/engine1681/typescript/TypeScriptDocument.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Colours.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/engine1681/typescript/Constants.h"
#include "model/engine1681/typescript/EngineTypes.h"
#include "model/engine1681/typescript/Objects.h"
#include "model/engine1681/typescript/PlaceCalls.h"
#include "model/engine1681/typescript/WorldCalls.h"
#include "model/engine1681/typescript/modules/ModuleResolver.h"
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

void giveMembers(std::vector<FoundObject>& found, Evaluator& asWritten) {
    std::map<const Declaration*, const Literal*> given;
    for (FoundObject& each : found) {
        if (!each.holder) continue;
        const auto [first, isNew] = given.try_emplace(each.holder, &each.object.value);
        if (isNew)
            each.object.value.children = asWritten.takeMembersOf(*each.holder);
        else
            each.object.value.children = first->second->children;
    }
}

/// A `.welkin` file takes `"#ffb070"`, but the engine shifts the bits of these colours, which makes black of a text.
void reportColoursAsText(const ambient::Object& object, Diagnostics& findings) {
    using enum ambient::Object::Type;
    if (object.type != DayClock && object.type != Grade && object.type != NightShade) return;
    walk(object.value, [&](const Literal& each, const Way& way) {
        if (isColourKey(each.key) && each.kind == Literal::Kind::String && parseColour(each.text))
            findings.push_back(
                {TreeCode::WrongValue,
                 each.use,
                 {fromUtf8(dottedText(way.steps())), fromUtf8("0x" + each.text.substr(each.text.size() - 6))}});
        return each.key != "clock";
    });
}

} // namespace

TypeScriptDocument::TypeScriptDocument(const Opening& opening, std::unique_ptr<Resolver> resolver)
    : Document(opening),
      m_resolver(resolver ? std::move(resolver) : std::make_unique<ModuleResolver>(opening.folders)) {}

DocumentContents TypeScriptDocument::read(Sources& sources) {
    m_isReadable = false;
    DocumentContents contents;
    const Result<std::vector<const Module*>> modules = parseChanges(sources, contents.diagnostics);
    if (!modules) return lastGoodContents(modules.error());
    const Outcome read = checkNeededFiles().and_then([&] { return readObjects(*modules, contents); });
    if (!read) return lastGoodContents(read.error());
    m_isReadable = true;
    contents.includes = filesInUse(*modules);
    return contents;
}

bool TypeScriptDocument::resume(Sources& sources) {
    Diagnostics known;
    return m_isReadable && parseChanges(sources, known) && checkNeededFiles();
}

Result<std::vector<const Module*>> TypeScriptDocument::parseChanges(Sources& sources, Diagnostics& findings) {
    if (!m_program) m_program = std::make_unique<Program>(sources, *m_resolver);
    m_codeBehind = std::make_unique<CodeBehind>(*m_program);
    return ownFiles(sources, findings).map([&](const std::vector<FileId>& files) {
        const Program::Update update = m_program->update(files);
        m_changes.follow(*m_program, update);
        return searchedModules(sources, files, update);
    });
}

Outcome TypeScriptDocument::checkNeededFiles() const {
    for (const auto& [file, error] : m_program->errors())
        if (m_needed.contains(file)) return tl::make_unexpected(error);
    return {};
}

/// Objects are recognised by what is written, since a value that may have changed has no shape left to go by.
Outcome TypeScriptDocument::readObjects(const std::vector<const Module*>& modules, DocumentContents& contents) {
    Evaluator asWritten(*m_program);
    std::vector<FoundObject> found =
        findObjects(asWritten, modules, isFolder() ? Naming::AtHome : Naming::FirstMention);
    for (const Module* module : modules) findWorld(*m_program, asWritten, *module, found);
    std::vector<PlaceCall> placeCalls;
    for (const Module* module : modules) findPlaceCalls(asWritten, *module, placeCalls);
    if (asWritten.exhaustedAt()) return refuse(TypeScriptCode::TooManyValues, {}, *asWritten.exhaustedAt());
    m_needed = asWritten.files();
    std::set<FileId> owners = asWritten.owners();
    for (const Module* module : modules) owners.insert(module->file);
    if (found.empty()) return checkNeededFiles();

    const Changes& changes = m_changes.changesTo(*m_program, owners);
    if (changes.notFollowedAt) {
        contents.diagnostics.push_back({TypeScriptCode::ChangesNotFollowed, changes.notFollowedAt->span});
        m_needed.insert(changes.notFollowedAt->span.file);
    }
    std::optional<Evaluator> inGame;
    if (asWritten.isTouchedBy(changes)) inGame.emplace(asWritten, changes);
    std::set<Span> places;
    for (const FoundObject& each : found) places.insert(each.object.value.span);
    contents.setPart(constantsOf(*m_program, asWritten, inGame ? *inGame : asWritten, places));
    if (!inGame) giveMembers(found, asWritten);
    ambient::Objects objects;
    objects.reserve(found.size());
    for (FoundObject& each : found)
        objects.push_back(inGame ? withChanges(std::move(each), *inGame) : std::move(each.object));
    for (const ambient::Object& each : objects) reportColoursAsText(each, contents.diagnostics);
    checkPlaceCalls(placeCalls, objects, contents.diagnostics);
    ambient::addObjects(contents, std::move(objects));
    if (inGame) m_needed.insert(inGame->files().begin(), inGame->files().end());
    return checkNeededFiles();
}

/// Those that values come from, and those that a searched module imports, which may hold its types.
std::vector<FileId> TypeScriptDocument::filesInUse(const std::vector<const Module*>& modules) const {
    std::set<FileId> files = m_needed;
    for (const Module* module : modules)
        for (const Module::Import& each : module->imports)
            if (const std::optional<FileId> file = m_program->fileAt(module->file, each.path)) files.insert(*file);
    files.erase(FileId::Root);
    return {files.begin(), files.end()};
}

bool TypeScriptDocument::mayHaveOtherFiles() const {
    return std::ranges::any_of(contents().diagnostics, [](const Diagnostic& each) {
        return each.code == TypeScriptCode::MissingModule || each.code == TypeScriptCode::UnknownAlias;
    });
}

void TypeScriptDocument::lookForFiles() {
    forgetIncludes();
    reread();
}

void TypeScriptDocument::forgetIncludes() {
    m_resolver->forgetMissing();
    m_program->forgetLinks();
}

Outcome TypeScriptDocument::set(const QString& key, const QStringList& values) {
    return ambient::setByPath(*this, key.toStdString(), values);
}

} // namespace welkin::typescript
