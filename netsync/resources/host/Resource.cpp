#include "netsync/resources/host/Resource.h"

#include "model/base/text/Encoding.h"
#include "model/base/text/Lines.h"
#include "netsync/resources/host/ManifestChecks.h"
#include "netsync/resources/protocol/Limits.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace welkin::scripting {
namespace {

constexpr std::size_t open77ManifestBytes = 256 << 10;

class ResourceReader {
    Q_DECLARE_TR_FUNCTIONS(Resource)

public:
    explicit ResourceReader(const Files& files) : m_files(files), m_finder(files.folder) {}

    tl::expected<Resource, Problem> read(const QString& folderName) {
        const auto text = take(manifestName, limits::manifestBytes);
        if (!text) return tl::make_unexpected(Problem{text.error(), manifestName});
        auto manifest = readManifest(*text);
        if (!manifest) return tl::make_unexpected(manifest.error());
        m_manifest = std::move(*manifest);
        checkMark(manifestName, *text, 1);
        if (text->size() > open77ManifestBytes) m_manifest.warn(0, tr("Open77 refuses a manifest of over 256 KiB."));
        checkManifest(m_manifest, folderName, m_files.folder);

        Resource resource{.name = nameOf(folderName).toStdString(),
                          .mayUseEnvironment = std::ranges::count(m_manifest.permissions, "world.environment",
                                                                  &Manifest::Entry::text) > 0,
                          .serverExports = exportNames(m_manifest.serverExports),
                          .clientExports = exportNames(m_manifest.clientExports)};
        if (!m_manifest.versions.empty()) resource.version = m_manifest.versions.back().text;
        resource.dependencies = dependencies();
        add(m_manifest.sharedScripts, resource.server);
        resource.client = resource.server;
        add(m_manifest.serverScripts, resource.server);
        add(m_manifest.clientScripts, resource.client);
        if (m_problem) return tl::make_unexpected(*m_problem);
        resource.warnings = std::move(m_manifest.warnings);
        std::ranges::stable_sort(resource.warnings, {}, &Problem::line);
        return resource;
    }

private:
    void fail(int line, const QString& text) {
        if (!m_problem) m_problem = {text, manifestName, line};
    }

    tl::expected<std::string, QString> take(const QString& path, std::size_t most) const {
        const auto bytes = m_files.read(path);
        if (!bytes) return tl::make_unexpected(bytes.error());
        if (std::cmp_greater(bytes->size(), most))
            return tl::make_unexpected(tr("A manifest may have %1 MiB, and the scripts %2 MiB together.")
                                           .arg(limits::manifestBytes / limits::mebibyte)
                                           .arg(limits::sourceBytes / limits::mebibyte));
        if (bytes->startsWith("\xFF\xFE") || bytes->startsWith("\xFE\xFF"))
            return tl::make_unexpected(tr("It is saved as UTF-16, which Lua cannot read. Save it as UTF-8."));
        return bytes->toStdString();
    }

    void checkMark(const QString& path, std::string_view text, int line) {
        if (lines::markLength(text) > 0)
            m_manifest.warn(line, tr("Open77 cannot load %1, since it begins with a byte-order mark.").arg(path));
    }

    QString nameOf(QString folderName) {
        static const QRegularExpression unfit(R"([^\p{L}\p{N}_.-])");
        constexpr int longest = 64;
        const Manifest::Entry given = m_manifest.names.empty() ? Manifest::Entry() : m_manifest.names.back();
        QString name = given.line > 0 ? fromUtf8(given.text) : folderName.replace(unfit, "_").left(longest);
        if (name.isEmpty() || name.size() > longest || name.contains(unfit))
            fail(given.line,
                 tr("A resource's name is 1 to %1 letters, digits, dots, dashes or underscores.").arg(longest));
        if (name == weatherResource)
            fail(given.line, tr("%1 is built in. Open its config.lua instead of running it.").arg(name));
        return name;
    }

    std::vector<Dependency> dependencies() {
        std::vector<Dependency> list;
        for (const Manifest::Entry& entry : m_manifest.dependencies) {
            if (list.size() == limits::dependencies) {
                fail(entry.line, tr("A resource may have at most %1 dependencies.").arg(limits::dependencies));
                break;
            }
            list.push_back(Dependency::read(entry.text, entry.line));
        }
        return list;
    }

    std::vector<std::string> exportNames(const Manifest::Entries& entries) {
        static const QRegularExpression identifier("^[A-Za-z_][A-Za-z0-9_]{0,63}$");
        std::vector<std::string> names;
        for (const Manifest::Entry& entry : entries) {
            if (fromUtf8(entry.text).contains(identifier))
                names.push_back(entry.text);
            else
                m_manifest.warn(entry.line, tr("Open77 refuses “%1” as an export: it must name a global function.")
                                                .arg(fromUtf8(entry.text).left(200)));
        }
        return names;
    }

    tl::expected<QStringList, QString> pathsOf(const Manifest::Entry& entry) {
        const QString written = fromUtf8(entry.text).left(200);
        const auto pattern = pathInside(entry.text);
        if (!pattern) return tl::make_unexpected(tr("“%1” is not a path inside the resource.").arg(written));
        if (pattern->startsWith('@') && m_finder.findsNothing(*pattern))
            return tl::make_unexpected(
                tr("Open77 has no includes from another resource, such as “%1”. Call its exports instead.")
                    .arg(written));
        const auto paths = m_finder.expand(*pattern);
        if (!paths) return tl::make_unexpected(tr("Wildcards may search at most %1 files.").arg(limits::searchedFiles));
        if (paths->isEmpty() && pattern->contains("**/"))
            return tl::make_unexpected(
                tr("“%1” matches no file. As on Open77, **/ stands for one folder at least.").arg(written));
        if (paths->isEmpty())
            return tl::make_unexpected(tr("“%1” matches no file. Mind the letter case.").arg(written));
        return *paths;
    }

    void add(const Manifest::Entries& entries, std::vector<Script>& scripts) {
        for (const Manifest::Entry& entry : entries) {
            const auto paths = pathsOf(entry);
            if (!paths) {
                fail(entry.line, paths.error());
                return;
            }
            for (const QString& path : *paths)
                if (!m_problem) addScript(entry, path, scripts);
            if (m_problem) return;
        }
    }

    void addScript(const Manifest::Entry& entry, const QString& path, std::vector<Script>& scripts) {
        if (std::ranges::count(scripts, path.toStdString(), &Script::path) > 0) return;
        ++m_count;
        if (m_count > limits::scripts) {
            fail(entry.line, tr("A resource may have at most %1 scripts.").arg(limits::scripts));
            return;
        }
        const QString shown = printable(path.left(200));
        if (!path.endsWith(".lua", Qt::CaseInsensitive)) {
            const QString text = tr("Open77 refuses “%1” as a script, since it does not end in .lua.").arg(shown);
            // A wildcard has caught it by accident, whereas a file that is named is meant to be run.
            if (hasWildcard(fromUtf8(entry.text))) {
                fail(entry.line, text);
                return;
            }
            m_manifest.warn(entry.line, text);
        }
        auto text = take(path, m_bytesLeft);
        if (!text) {
            fail(entry.line, tr("Cannot read “%1”. %2").arg(shown, text.error()));
            return;
        }
        checkMark(shown, *text, entry.line);
        m_bytesLeft -= text->size();
        scripts.push_back({path.toStdString(), std::move(*text)});
    }

    const Files& m_files;
    FileFinder m_finder;
    Manifest m_manifest;
    std::size_t m_bytesLeft = limits::sourceBytes;
    std::size_t m_count = 0;
    std::optional<Problem> m_problem;
};

} // namespace

tl::expected<Resource, Problem> readResource(const QString& folderName, const Files& files) {
    return ResourceReader(files).read(folderName);
}

NamedFiles filesNamedBy(const QString& folder, std::string_view manifest) {
    const Manifest read = readManifest(manifest.substr(0, limits::manifestBytes)).value_or(Manifest());
    FileFinder finder(folder);
    QStringList paths{manifestName};
    for (const auto* entries : {&read.sharedScripts, &read.serverScripts, &read.clientScripts})
        for (const Manifest::Entry& entry : *entries)
            if (const auto pattern = pathInside(entry.text)) paths << finder.expand(*pattern).value_or(QStringList());
    paths.removeDuplicates();
    return {paths.mid(0, limits::scripts + 1), finder.folders().mid(0, limits::scripts)};
}

QStringList pathsToWatch(const QString& folder, const QStringList& files) {
    QStringList paths{folder};
    for (const QString& file : files)
        for (QString path = file; !path.isEmpty(); path.truncate(path.lastIndexOf('/'))) paths << folder + '/' + path;
    paths.removeDuplicates();
    return paths;
}

} // namespace welkin::scripting
