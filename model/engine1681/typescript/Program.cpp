#include "model/engine1681/typescript/Program.h"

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

Result<const Module*> Program::parse(FileId file) {
    const SourceFile& source = m_sources[file];
    const auto [entry, isNew] = m_parsed.try_emplace(file);
    ParsedFile& parsed = entry->second;
    if (isNew || !parsed.bytes.isSharedWith(source.bytes)) {
        parsed.bytes = source.bytes;
        parsed.module = (source.path.endsWith(u".json") ? parseJson : parseScript)(viewOf(parsed.bytes), file);
    }
    if (!parsed.module) return tl::make_unexpected(parsed.module.error());
    return parsed.module->get();
}

Result<const Module*> Program::add(FileId file) {
    Result<const Module*> root = parse(file);
    if (!root) return root;
    m_modules.emplace(file, *root);
    for (std::vector waiting{*root}; !waiting.empty();) {
        const Module* module = waiting.back();
        waiting.pop_back();
        for (const Module::Import& each : module->imports) {
            // Types cannot change a value. The file's own may hold the union type of the kinds.
            if (each.isOfTypes && module != *root) continue;
            const std::optional<FileId> found = fileAt(module->file, each.path);
            const Module* source = found ? parse(*found).value_or(nullptr) : nullptr;
            if (source && m_modules.emplace(*found, source).second) waiting.push_back(source);
        }
    }
    return root;
}

std::optional<FileId> Program::fileAt(FileId from, const std::string& path) {
    if (!m_resolver || !path.starts_with('.')) return std::nullopt;
    const auto [entry, isNew] = m_parsed.at(from).importedFiles.try_emplace(path);
    if (!isNew) return entry->second;
    for (const std::string& name : candidatesFor(path))
        if (!entry->second) entry->second = m_resolver->resolve(name, from, m_sources);
    return entry->second;
}

const Module* Program::imported(FileId from, const std::string& path) {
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
    std::vector<const Node*> members;
    const Node* root = &expression.unwrapped();
    constexpr std::size_t mostModulesInModules = 4;
    for (; root->is(Node::Kind::Member) && members.size() < mostModulesInModules; root = &root->child(0).unwrapped())
        members.push_back(root);
    const Declaration* meaning = root->declaration ? &originOf(*root->declaration) : nullptr;
    for (; meaning && !members.empty(); members.pop_back()) {
        const Module* whole = wholeModuleOf(*meaning);
        meaning = whole ? exported(whole, members.back()->key().value_or("")) : nullptr;
        if (meaning) meaning = &originOf(*meaning);
    }
    return meaning;
}

const Module* Program::wholeModuleOf(const Declaration& origin) {
    return origin.importedName == "*" ? imported(origin.nameSpan.file, origin.importedFrom) : nullptr;
}

const Module* Program::wholeModuleOf(const Node& expression) {
    const std::optional<std::string> path = pathLoadedBy(expression);
    return path ? imported(expression.span.file, *path) : nullptr;
}

} // namespace welkin::typescript
