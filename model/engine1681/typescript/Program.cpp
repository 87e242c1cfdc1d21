#include "model/engine1681/typescript/Program.h"

#include "model/engine1681/typescript/Callee.h"
#include "model/engine1681/typescript/parser/NumberEdit.h"
#include "model/tree/ScriptLexer.h"

#include <unordered_set>

namespace welkin::typescript {
namespace {

/// The files that an import may mean, the likeliest first.
std::vector<std::string> candidatesFor(const std::string& path) {
    if (path.ends_with(".json")) return {path};
    // TypeScript names a module by the file that it compiles to.
    for (const std::string_view lead : {".", ".m", ".c"})
        for (const std::string_view end : {"js", "jsx", "ts", "tsx"}) {
            if (!path.ends_with(std::string(lead).append(end))) continue;
            const std::string stem = path.substr(0, path.size() - end.size());
            return {stem + "ts", stem + "tsx", path};
        }
    std::vector<std::string> names;
    for (const char* inside : {"", "/index"})
        for (const char* suffix : {".ts", ".tsx", ".js", ".jsx"}) names.push_back(path + inside + suffix);
    return names;
}

} // namespace

std::optional<std::string> pathLoadedBy(const Node& call) {
    const bool loads = call.is(Node::Kind::Call) && call.children.size() > 1 && call.child(1).is(Node::Kind::String) &&
                       (call.child(0).isGlobal("import") || call.child(0).isGlobal("require"));
    return loads ? std::optional(stringOf(call.child(1).text)) : std::nullopt;
}

Program::Update Program::update(const std::vector<FileId>& roots) {
    if (m_configs.areStale()) forgetLinks();
    Update update{.isRelinked = !m_hasLinks || roots != m_roots};
    for (auto& [file, parsed] : m_parsed) {
        if (parsed.lastSeen.isSharedWith(m_sources[file].bytes)) continue;
        if (const QByteArray& bytes = m_sources[file].bytes;
            parsed.text.module && takeNumberEdit(*parsed.text.module, viewOf(bytes))) {
            parsed.lastSeen = bytes;
            parsed.text.editedBytes = bytes;
            m_errors.erase(file);
            continue;
        }
        ParsedText old = parse(file, parsed);
        if (m_errors.contains(file)) continue;
        const auto known = m_modules.find(file);
        if (!old.module || known == m_modules.end() || old.module->imports != parsed.text.module->imports)
            update.isRelinked = true;
        if (known != m_modules.end()) known->second = parsed.text.module.get();
        if (old.module) update.replaced.push_back(std::move(old));
    }
    if (update.isRelinked || !update.replaced.empty()) m_exports.clear();
    if (update.isRelinked) {
        m_roots = roots;
        link();
    }
    return update;
}

void Program::forgetLinks() {
    m_hasLinks = false;
    m_configs.forget();
}

ParsedText Program::parse(FileId file, ParsedFile& parsed) {
    const SourceFile& source = m_sources[file];
    parsed.lastSeen = source.bytes;
    Result<std::unique_ptr<Module>> module =
        (source.path.endsWith(u".json") ? parseJson : parseScript)(viewOf(parsed.lastSeen), file);
    m_errors.erase(file);
    if (module) return std::exchange(parsed.text, {parsed.lastSeen, std::move(*module)});
    m_errors.emplace(file, module.error());
    return {};
}

void Program::link() {
    if (!std::exchange(m_hasLinks, true))
        for (auto& [file, parsed] : m_parsed) parsed.importedFiles.clear();
    m_modules.clear();
    std::vector<const Module*> reached;
    for (const FileId file : m_roots)
        if (const Module* module = addModule(file)) reached.push_back(module);
    const std::size_t roots = reached.size();
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const FileId from = reached[index]->file;
        auto& importedFiles = m_parsed.at(from).importedFiles;
        for (const Module::Import& each : reached[index]->imports) {
            // Types cannot change a value. Those of a root may hold the union type of the kinds.
            if (each.isOfTypes && index >= roots) continue;
            const auto [entry, isNew] = importedFiles.try_emplace(each.path);
            if (isNew) entry->second = findFile(from, each.path);
            if (const Module* module = entry->second ? addModule(*entry->second) : nullptr) reached.push_back(module);
        }
    }
}

/// Null if it is there already, or has no module.
const Module* Program::addModule(FileId file) {
    const auto [entry, isNew] = m_parsed.try_emplace(file);
    if (isNew) parse(file, entry->second);
    const Module* module = entry->second.text.module.get();
    return module && m_modules.emplace(file, module).second ? module : nullptr;
}

std::optional<FileId> Program::findFile(FileId from, const std::string& path) {
    std::vector<RelativePath> places;
    if (path.starts_with('.'))
        places = {{from, path}};
    else if (const TsConfig* config = isEnginePackage(path) ? nullptr : m_configs.over(from))
        places = config->placesOf(path);
    for (const RelativePath& place : places)
        for (const std::string& name : candidatesFor(place.path))
            if (const std::optional<FileId> found = m_resolver.resolve(name, place.from, m_sources)) return found;
    return std::nullopt;
}

std::optional<FileId> Program::fileAt(FileId from, const std::string& path) const {
    const auto& importedFiles = m_parsed.at(from).importedFiles;
    const auto found = importedFiles.find(path);
    return found == importedFiles.end() ? std::nullopt : found->second;
}

bool Program::isOwnPath(FileId from, const std::string& path) {
    if (path.find_first_of("./~#$") == 0 || path.starts_with("@/") || fileAt(from, path)) return true;
    const TsConfig* config = isEnginePackage(path) ? nullptr : m_configs.over(from);
    const TsConfig::Alias* alias = config ? config->aliasFor(path) : nullptr;
    return alias && alias->pattern != "*";
}

std::string_view Program::textAt(Span place) const {
    return m_modules.at(place.file)->text.substr(place.begin, place.size());
}

const Node* Program::expressionAt(Span place) const {
    const auto module = m_modules.find(place.file);
    if (module == m_modules.end()) return nullptr;
    // Whatever the parser makes up at the same place comes later.
    const std::deque<Node>& nodes = module->second->nodes;
    const auto found = std::ranges::find(nodes, place, &Node::span);
    return found == nodes.end() ? nullptr : &*found;
}

const Diagnostic* Program::errorBehind(FileId file) const {
    std::vector files{file};
    for (std::size_t index = 0; index < files.size() && !m_errors.empty(); ++index) {
        if (const auto error = m_errors.find(files[index]); error != m_errors.end()) return &error->second;
        const auto module = m_modules.find(files[index]);
        if (module == m_modules.end()) continue;
        for (const std::string& path : module->second->passedOn)
            if (const auto next = fileAt(files[index], path); next && std::ranges::count(files, *next) == 0)
                files.push_back(*next);
    }
    return nullptr;
}

const Module* Program::imported(FileId from, const std::string& path) const {
    const std::optional<FileId> file = fileAt(from, path);
    const auto found = file ? m_modules.find(*file) : m_modules.end();
    return found == m_modules.end() ? nullptr : found->second;
}

std::set<FileId> Program::withImporters(std::set<FileId> files) const {
    std::map<FileId, std::vector<FileId>> importers;
    for (const auto& [file, module] : m_modules)
        for (const auto& [path, source] : m_parsed.at(file).importedFiles)
            if (source) importers[*source].push_back(file);
    std::vector<FileId> reached(files.begin(), files.end());
    for (std::size_t index = 0; index < reached.size(); ++index)
        for (const FileId importer : importers[reached[index]])
            if (files.insert(importer).second) reached.push_back(importer);
    return files;
}

const Program::Exports& Program::exportsOf(const Module& module) {
    const auto [entry, isNew] = m_exports.try_emplace(&module);
    Exports& all = entry->second;
    if (!isNew) return all;
    std::vector reached{&module};
    std::unordered_set known{&module};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Module& each = *reached[index];
        for (const auto& [name, declaration] : each.exports)
            if (index == 0 || name != "default") all.emplace(name, declaration);
        for (const std::string& path : each.passedOn)
            if (const Module* source = imported(each.file, path); source && known.insert(source).second)
                reached.push_back(source);
    }
    return all;
}

const Declaration* Program::exported(const Module* module, std::string_view name) {
    if (!module) return nullptr;
    if (const auto own = module->exports.find(name); own != module->exports.end()) return own->second;
    const Exports& all = exportsOf(*module);
    const auto found = all.find(name);
    return found == all.end() ? nullptr : found->second;
}

const Declaration& Program::originOf(const Declaration& declaration) {
    const Declaration* origin = &declaration;
    // Files may pass a name round in a circle.
    for (std::size_t steps = 0; origin->kind == Declaration::Kind::Import && steps <= 2 * m_modules.size(); ++steps) {
        const Declaration* next = exported(imported(origin->nameSpan.file, origin->importedFrom), origin->importedName);
        if (!next) break;
        origin = next;
    }
    return *origin;
}

const Declaration* Program::meaningOf(const Node& expression) {
    constexpr std::size_t mostModulesInModules = 4;
    std::array<const Node*, mostModulesInModules> members{};
    std::size_t count = 0;
    const Node* root = &expression.unwrapped();
    for (; root->is(Node::Kind::Member) && count < members.size(); root = &root->child(0).unwrapped())
        members.at(count++) = root;
    const Declaration* meaning = root->declaration ? &originOf(*root->declaration) : nullptr;
    while (meaning && count > 0) meaning = memberOf(*meaning, members.at(--count)->key().value_or(""));
    return meaning;
}

const Declaration* Program::memberOf(const Declaration& origin, std::string_view name) {
    if (const Declaration* member = exported(wholeModuleOf(origin), name)) return &originOf(*member);
    const auto& namespaces = m_modules.at(origin.nameSpan.file)->namespaceMembers;
    const auto members = namespaces.find(&origin);
    if (members == namespaces.end()) return nullptr;
    const auto found = members->second.find(name);
    return found == members->second.end() ? nullptr : found->second;
}

const Module* Program::wholeModuleOf(const Declaration& origin) {
    return origin.importedName == "*" ? imported(origin.nameSpan.file, origin.importedFrom) : nullptr;
}

const Module* Program::wholeModuleOf(const Node& expression) {
    const std::optional<std::string> path = pathLoadedBy(expression);
    return path ? imported(expression.span.file, *path) : nullptr;
}

} // namespace welkin::typescript
