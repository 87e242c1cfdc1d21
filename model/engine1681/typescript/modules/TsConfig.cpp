#include "model/engine1681/typescript/modules/TsConfig.h"

#include "model/engine1681/typescript/parser/Module.h"
#include "model/tree/ScriptLexer.h"

#include <QDir>
#include <QScopeGuard>

namespace welkin::typescript {
namespace {

const Node* settingOf(const Node* object, std::string_view key) {
    if (!object || !object->is(Node::Kind::Object)) return nullptr;
    const Node* found = nullptr;
    for (const Node* each : object->children)
        if (each->is(Node::Kind::Property) && each->key() == key) found = each->children[0];
    return found;
}

/// Of one string, or of a list of them.
std::vector<std::string> textsOf(const Node* setting) {
    std::vector<std::string> texts;
    if (!setting) return texts;
    for (const Node* each : setting->is(Node::Kind::Array) ? setting->children : std::vector{setting})
        if (each->is(Node::Kind::String)) texts.push_back(stringOf(each->text));
    return texts;
}

std::vector<RelativePath> pathsOf(const Node* setting, FileId file, FileId top) {
    constexpr std::string_view topFolder = "${configDir}";
    std::vector<RelativePath> paths;
    for (std::string& text : textsOf(setting)) {
        if (text.starts_with(topFolder))
            paths.push_back({top, '.' + text.substr(topFolder.size())});
        else
            paths.push_back({file, std::move(text)});
    }
    return paths;
}

RelativePath below(const RelativePath& folder, const std::string& path) {
    return {folder.from, "./" + QDir::cleanPath(fromUtf8(folder.path + '/' + path)).toStdString()};
}

} // namespace

const TsConfig::Alias* TsConfig::aliasFor(std::string_view name) const {
    const Alias* best = nullptr;
    for (const Alias& alias : aliases) {
        const std::string_view pattern = alias.pattern;
        if (pattern == name) return &alias;
        const std::size_t star = pattern.find('*');
        const bool fits = star != std::string_view::npos && name.size() + 1 >= pattern.size() &&
                          name.starts_with(pattern.substr(0, star)) && name.ends_with(pattern.substr(star + 1));
        if (fits && (!best || star > best->pattern.find('*'))) best = &alias;
    }
    return best;
}

std::vector<RelativePath> TsConfig::placesOf(const std::string& name) const {
    std::vector<RelativePath> places;
    if (const Alias* alias = aliasFor(name)) {
        const std::size_t star = alias->pattern.find('*');
        for (RelativePath target : alias->targets) {
            if (const std::size_t gap = target.path.find('*'); gap != std::string::npos && star != std::string::npos)
                target.path.replace(gap, 1, name.substr(star, name.size() + 1 - alias->pattern.size()));
            places.push_back(below(baseUrl.value_or(RelativePath{target.from, "."}), target.path));
        }
    }
    if (baseUrl) places.push_back(below(*baseUrl, name));
    return places;
}

const TsConfig* TsConfigs::over(FileId file) {
    const QString folder = QFileInfo(m_sources[file].path).path();
    if (const auto known = m_byFolder.constFind(folder); known != m_byFolder.cend()) return *known;
    return m_byFolder[folder] = nearestTo(file);
}

bool TsConfigs::areStale() const {
    return std::ranges::any_of(
        m_read, [this](const auto& each) { return !each.second.isSharedWith(m_sources[each.first].bytes); });
}

void TsConfigs::forget() {
    m_byFolder.clear();
    m_byFile.clear();
    m_read.clear();
}

const TsConfig* TsConfigs::nearestTo(FileId file) {
    constexpr int mostFiles = 32;
    const std::optional<FileId> found = findUpwards({"tsconfig.json", "jsconfig.json"}, file);
    if (!found) return nullptr;
    const auto [entry, isNew] = m_byFile.try_emplace(*found);
    if (isNew) {
        m_filesLeft = mostFiles;
        entry->second.allowsJavaScript = m_sources[*found].path.endsWith(u"jsconfig.json");
        readInto(entry->second, *found, *found);
    }
    return &entry->second;
}

void TsConfigs::readInto(TsConfig& config, FileId file, FileId top) {
    if (--m_filesLeft < 0 || !m_beingRead.insert(file).second) return;
    const auto done = qScopeGuard([&] { m_beingRead.erase(file); });
    m_read[file] = m_sources[file].bytes;
    const Result<std::unique_ptr<Module>> parsed = parseLooseJson(m_sources.bytes(file), file);
    if (!parsed) return;
    const Node* root = (*parsed)->exports.at("default")->value;
    for (const std::string& name : textsOf(settingOf(root, "extends")))
        if (const std::optional<FileId> base = extendedBy(name, file)) readInto(config, *base, top);
    if (const Node* options = settingOf(root, "compilerOptions")) readOptions(config, *options, file, top);
    if (const Node* included = settingOf(root, "include")) config.included = pathsOf(included, file, top);
    if (const Node* excluded = settingOf(root, "exclude")) config.excluded = pathsOf(excluded, file, top);
    if (file == top) addReferences(config, *root, file);
}

void TsConfigs::readOptions(TsConfig& config, const Node& options, FileId file, FileId top) {
    for (const RelativePath& each : pathsOf(settingOf(&options, "baseUrl"), file, top)) config.baseUrl = each;
    for (const RelativePath& each : pathsOf(settingOf(&options, "outDir"), file, top)) config.outDir = each;
    if (const Node* allowed = settingOf(&options, "allowJs")) config.allowsJavaScript = allowed->text == "true";
    const Node* paths = settingOf(&options, "paths");
    if (!paths) return;
    config.aliases.clear();
    for (const Node* each : paths->children)
        if (each->is(Node::Kind::Property))
            config.aliases.push_back({each->key().value_or(""), pathsOf(each->children[0], file, top)});
}

/// A file that names no sources of its own, as Vite's template does, leaves everything to those that it refers to.
void TsConfigs::addReferences(TsConfig& config, const Node& root, FileId file) {
    const Node* references = settingOf(&root, "references");
    if (!references || !config.included.empty() || !settingOf(&root, "files")) return;
    bool includesAll = false;
    for (const Node* reference : references->children) {
        for (const std::string& name : textsOf(settingOf(reference, "path"))) {
            const std::optional<FileId> other =
                m_resolver.resolve(name.ends_with(".json") ? name : name + "/tsconfig.json", file, m_sources);
            if (!other) continue;
            TsConfig part;
            readInto(part, *other, *other);
            if (config.aliases.empty() && !config.baseUrl) {
                config.aliases = part.aliases;
                config.baseUrl = part.baseUrl;
            }
            includesAll |= part.included.empty();
            config.included.insert(config.included.end(), part.included.begin(), part.included.end());
            config.allowsJavaScript |= part.allowsJavaScript;
        }
    }
    if (includesAll) config.included.clear();
}

std::optional<FileId> TsConfigs::extendedBy(const std::string& name, FileId from) {
    const std::string file = name.ends_with(".json") ? name : name + ".json";
    if (name.starts_with('.')) return m_resolver.resolve(file, from, m_sources);
    return findUpwards({"node_modules/" + file, "node_modules/" + name + "/tsconfig.json"}, from);
}

std::optional<FileId> TsConfigs::findUpwards(const std::vector<std::string>& names, FileId from) {
    const qsizetype levels = QFileInfo(m_sources[from].path).absoluteFilePath().count(u'/');
    std::string folder = "./";
    for (qsizetype level = 0; level <= levels; ++level, folder += "../")
        for (const std::string& name : names)
            if (const std::optional<FileId> found = m_resolver.resolve(folder + name, from, m_sources)) return found;
    return std::nullopt;
}

} // namespace welkin::typescript
