#include "model/engine1681/typescript/modules/ProjectFiles.h"

#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Entries.h"

#include <QDir>
#include <QRegularExpression>

namespace welkin::typescript {
namespace {

/// Matches the absolute paths that one of the patterns names, and all below them.
QRegularExpression expressionFor(const std::vector<RelativePath>& patterns, const Sources& sources) {
    QStringList choices;
    for (const RelativePath& each : patterns) {
        const QDir folder = QFileInfo(sources[each.from].path).absoluteDir();
        QString choice = QRegularExpression::escape(QDir::cleanPath(folder.filePath(fromUtf8(each.path))));
        choice.replace(R"(\/\*\*)", "(?:/[^/]+)*").replace(R"(\*)", "[^/]*").replace(R"(\?)", "[^/]");
        choices << choice;
    }
    return QRegularExpression(choices.isEmpty() ? "(?!)" : "^(?:" + choices.join(u'|') + ")(?:/|$)");
}

class ProjectWalk {
public:
    ProjectWalk(const Sources& sources, const Format& format, const TsConfig* config, FileSupply* supply)
        : m_root(QDir::cleanPath(QFileInfo(sources[FileId::Root].path).absoluteFilePath()) + u'/'), m_format(format),
          m_config(config), m_supply(supply) {
        if (!config) return;
        std::vector<RelativePath> excluded = config->excluded;
        if (config->outDir) excluded.push_back(*config->outDir);
        m_included = expressionFor(config->included, sources);
        m_excluded = expressionFor(excluded, sources);
    }

    /// False once the folder has proved too large.
    bool gather(const QString& folder, QStringList& scripts) {
        constexpr qsizetype mostEntries = 10 * mostProjectFiles;
        for (const auto& [name, kind] : entriesIn(m_root + folder, m_supply)) {
            if (++m_entries > mostEntries || scripts.size() > mostProjectFiles) return false;
            if (name.startsWith(u'.')) continue;
            const QString path = folder + name;
            if (kind == FolderEntry::Kind::File && isSource(name, path)) scripts << path;
            if (kind == FolderEntry::Kind::Folder && holdsSources(name, path) && !gather(path + u'/', scripts))
                return false;
        }
        return true;
    }

private:
    bool isExcluded(const QString& path) const { return m_config && m_excluded.match(m_root + path).hasMatch(); }

    bool holdsSources(const QString& name, const QString& path) const {
        static const QStringList others{"node_modules", "__tests__", "__mocks__"};
        static const QStringList products{"dist", "build", "out", "coverage"};
        return !others.contains(name) && !products.contains(path) && !isExcluded(path);
    }

    bool isSource(const QString& name, const QString& path) const {
        static const QRegularExpression others(QStringLiteral(R"(\.(d|test|spec|min)\.\w+$)"));
        if (!m_format.hasSuffixOf(name) || name.contains(others) || isExcluded(path)) return false;
        if (!m_config) return true;
        const bool isJavaScript = name.endsWith(u"js") || name.endsWith(u"jsx");
        if (isJavaScript && !m_config->allowsJavaScript) return false;
        return m_config->included.empty() || m_included.match(m_root + path).hasMatch();
    }

    QString m_root;
    const Format& m_format;
    const TsConfig* m_config;
    FileSupply* m_supply;
    QRegularExpression m_included;
    QRegularExpression m_excluded;
    qsizetype m_entries = 0;
};

} // namespace

Result<QStringList> scriptsOfProject(const Sources& sources, const Format& format, const TsConfig* config,
                                     FileSupply* supply) {
    const QString folder = QDir::toNativeSeparators(sources[FileId::Root].path);
    QStringList scripts;
    if (!ProjectWalk(sources, format, config, supply).gather({}, scripts))
        return refuse(TypeScriptCode::FolderTooLarge, {folder, QString::number(mostProjectFiles)});
    // The `tsconfig.json` may be that of a folder above, and be about other sources.
    if (scripts.isEmpty() && config) return scriptsOfProject(sources, format, nullptr, supply);
    if (scripts.isEmpty()) return refuse(TypeScriptCode::NoScripts, {folder});
    scripts.sort();
    return scripts;
}

} // namespace welkin::typescript
