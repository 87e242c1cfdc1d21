#include "model/formats/script/Program.h"

#include "model/checks/codes/ScriptCodes.h"
#include "model/formats/script/Expression.h"

#include <numeric>

namespace welkin::script {
namespace {

std::size_t sizeOf(const Literal& value) {
    return std::transform_reduce(value.children.begin(), value.children.end(), 1 + value.text.size() / 128, std::plus(),
                                 sizeOf);
}

std::size_t depthOf(const Literal& value) {
    std::size_t deepest = 0;
    for (const Literal& child : value.children) deepest = std::max(deepest, depthOf(child));
    return deepest + 1;
}

} // namespace

const Result<Module>& Program::module(FileId file) {
    if (const auto found = m_modules.find(file); found != m_modules.end()) return found->second;
    const std::string_view text = m_sources.bytes(file);
    return m_modules
        .emplace(file, tokenize(text, file).and_then([&](Tokens tokens) {
            return Module::of(file, text, std::move(tokens));
        }))
        .first->second;
}

std::vector<const Module*> Program::modules() const {
    std::vector<const Module*> sound;
    for (const auto& [file, each] : m_modules)
        if (each) sound.push_back(&*each);
    return sound;
}

Literal Program::valueOf(const Module& module, const Declaration& declaration) {
    const Span name = module.spanOf({declaration.nameAt, declaration.nameAt + 1});
    const auto [entry, isNew] = m_known.try_emplace(&declaration);
    Known& known = entry->second;
    if (!isNew && !known.value)
        return Literal::unfixed({ScriptCode::SelfReference, name, {fromUtf8(declaration.name)}});
    if (isNew) {
        if (!declaration.importedFrom.empty())
            known.value = importOf(module, declaration, declaration.importedName);
        else if (declaration.value.empty())
            known.value = Literal::unfixed({ScriptCode::NotFixed, name, {fromUtf8(declaration.name)}});
        else
            known.value = evaluate(*this, module, declaration.value);
        known.size = sizeOf(*known.value);
        if (known.size > maxValuesInOne || depthOf(*known.value) > maxNesting)
            known = {Literal::unfixed({ScriptCode::TooManyValues, name}), 1};
    }
    return spend(known.size, name) ? *known.value : Literal::unfixed({ScriptCode::TooManyValues, name});
}

bool Program::spend(std::size_t values, Span place) {
    m_spent += values;
    if (m_spent > maxValuesInAll && !m_exhaustedAt) m_exhaustedAt = place;
    return !m_exhaustedAt;
}

Literal Program::importOf(const Module& module, const Declaration& declaration, std::string_view name) {
    const Span place = module.spanOf({declaration.nameAt, declaration.nameAt + 1});
    if (!declaration.importedFrom.starts_with('.') || name == "*")
        return Literal::unfixed({ScriptCode::NotFixed, place, {fromUtf8(declaration.name)}});
    const Module* source = imported(module, declaration.importedFrom);
    std::vector<const Module*> visited;
    return (source ? exportOf(*source, name, visited) : std::nullopt)
        .value_or(Literal::unfixed({ScriptCode::MissingImport, place, {fromUtf8(name)}}));
}

const Module* Program::imported(const Module& from, const std::string& path) {
    if (!m_resolver || !path.starts_with('.')) return nullptr;
    // TypeScript names a module by the file that it compiles to.
    const bool hasSuffix = path.ends_with(".js") || path.ends_with(".ts");
    const std::string stem = path.substr(0, path.size() - (hasSuffix ? 3 : 0));
    for (const std::string& name :
         {stem + ".ts", stem + ".js", path + "/index.ts", path + "/index.js", path.ends_with("js") ? path : ""})
        if (const auto file = name.empty() ? std::nullopt : m_resolver->resolve(name, from.file(), m_sources))
            return module(*file) ? &*module(*file) : nullptr;
    return nullptr;
}

std::optional<Literal> Program::exportOf(const Module& module, std::string_view name,
                                         std::vector<const Module*>& visited) {
    if (std::ranges::count(visited, &module) > 0 || visited.size() > maxNesting ||
        std::cmp_greater(m_depth, 2 * maxNesting))
        return std::nullopt;
    visited.push_back(&module);
    std::optional<Literal> value;
    ++m_depth;
    if (const Declaration* declaration = module.exported(name)) value = valueOf(module, *declaration);
    for (const std::string& path : module.passedOn())
        if (const Module* source = value ? nullptr : imported(module, path)) value = exportOf(*source, name, visited);
    --m_depth;
    return value;
}

} // namespace welkin::script
