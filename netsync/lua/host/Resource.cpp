#include "netsync/lua/host/Resource.h"

#include "model/checks/Messages.h"
#include "model/document/Disk.h"
#include "model/text/Encoding.h"
#include "netsync/lua/host/Manifest.h"
#include "netsync/lua/protocol/Limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace welkin::scripting {
namespace {

/// Nothing if it leaves the resource, on this system or another.
std::optional<QString> pathInside(const std::string& written) {
    const QString path = QDir::cleanPath(fromUtf8(written).replace('\\', '/'));
    const bool leaves = path.startsWith('/') || path.contains(':') || path == ".." || path.startsWith("../");
    return leaves || path.isEmpty() || printable(path) != path ? std::nullopt : std::optional(path);
}

class ResourceReader {
    Q_DECLARE_TR_FUNCTIONS(Resource)

public:
    explicit ResourceReader(const Files& files) : m_files(files) {}

    tl::expected<Resource, Problem> read(const QString& folderName) {
        const auto text = take(manifestName, limits::manifestBytes);
        if (!text) return tl::make_unexpected(Problem{text.error(), manifestName});
        const auto manifest = readManifest(*text);
        if (!manifest) return tl::make_unexpected(manifest.error());
        Resource resource{.name = nameOf(manifest->name, folderName).toStdString(),
                          .mayUseEnvironment = std::ranges::count(manifest->permissions, "world.environment",
                                                                  &Manifest::Entry::text) > 0};
        add(manifest->sharedScripts, resource.server);
        resource.client = resource.server;
        add(manifest->serverScripts, resource.server);
        add(manifest->clientScripts, resource.client);
        if (m_problem) return tl::make_unexpected(*m_problem);
        return resource;
    }

    static tl::expected<QByteArray, QString> readInside(const QString& folder, const QString& path) {
        const QFileInfo file(QDir(folder).filePath(path));
        if (!file.exists()) return tl::make_unexpected(tr("There is no such file. Mind the letter case."));
        if (!staysInside(folder, path)) return tl::make_unexpected(tr("It is a link that leads out of the resource."));
        if (std::cmp_greater(file.size(), limits::sourceBytes)) return tl::make_unexpected(tooLarge());
        return readFile(file.canonicalFilePath()).map_error(messageOf);
    }

private:
    static QString tooLarge() {
        return tr("A manifest may have %1 MiB, and the scripts %2 MiB together.")
            .arg(limits::manifestBytes / limits::mebibyte)
            .arg(limits::sourceBytes / limits::mebibyte);
    }

    void fail(const Manifest::Entry& entry, const QString& text) {
        if (!m_problem) m_problem = {text, manifestName, entry.line};
    }

    tl::expected<std::string, QString> take(const QString& path, std::size_t most) const {
        const auto bytes = m_files(path);
        if (!bytes) return tl::make_unexpected(bytes.error());
        if (std::cmp_greater(bytes->size(), most)) return tl::make_unexpected(tooLarge());
        if (bytes->startsWith("\xFF\xFE") || bytes->startsWith("\xFE\xFF"))
            return tl::make_unexpected(tr("It is saved as UTF-16, which Lua cannot read. Save it as UTF-8."));
        return bytes->toStdString();
    }

    QString nameOf(const Manifest::Entry& given, QString folderName) {
        static const QRegularExpression unfit(R"([^\p{L}\p{N}_.-])");
        constexpr int longest = 64;
        QString name = given.line > 0 ? fromUtf8(given.text) : folderName.replace(unfit, "_").left(longest);
        if (name.isEmpty() || name.size() > longest || name.contains(unfit))
            fail(given, tr("A resource's name is 1 to %1 letters, digits, dots, dashes or underscores.").arg(longest));
        if (name == weatherResource)
            fail(given, tr("%1 is built in. Open its config.lua instead of running it.").arg(name));
        return name;
    }

    void add(const std::vector<Manifest::Entry>& entries, std::vector<Script>& scripts) {
        for (const Manifest::Entry& entry : entries) {
            const QString written = fromUtf8(entry.text).left(200);
            const auto path = pathInside(entry.text);
            if (!path) return fail(entry, tr("“%1” is not a path inside the resource.").arg(written));
            if (++m_count > limits::scripts)
                return fail(entry, tr("A resource may have %1 scripts.").arg(limits::scripts));
            if (std::ranges::count(scripts, path->toStdString(), &Script::path) > 0) continue;
            auto text = take(*path, m_bytesLeft);
            if (!text) return fail(entry, tr("Cannot read “%1”. %2").arg(written, text.error()));
            m_bytesLeft -= text->size();
            scripts.push_back({path->toStdString(), std::move(*text)});
        }
    }

    const Files& m_files;
    std::size_t m_bytesLeft = limits::sourceBytes;
    std::size_t m_count = 0;
    std::optional<Problem> m_problem;
};

} // namespace

Files filesIn(const QString& folder) {
    return [folder](const QString& path) { return ResourceReader::readInside(folder, path); };
}

tl::expected<Resource, Problem> readResource(const QString& folderName, const Files& files) {
    return ResourceReader(files).read(folderName);
}

bool staysInside(const QString& folder, const QString& path) {
    QFileInfo file(QDir(folder).filePath(path));
    while (!file.exists() && !file.isSymLink() && !file.isRoot()) file = QFileInfo(file.absolutePath());
    const QString way = QDir(QDir(folder).canonicalPath()).relativeFilePath(file.canonicalFilePath());
    return file.exists() && (way.isEmpty() || pathInside(way.toStdString()));
}

QStringList pathsToWatch(const QString& folder, const QStringList& files) {
    QStringList paths{folder};
    for (const QString& file : files)
        for (QString path = file; !path.isEmpty(); path.truncate(path.lastIndexOf('/'))) paths << folder + '/' + path;
    paths.removeDuplicates();
    return paths;
}

QStringList filesNamedBy(std::string_view manifest) {
    const Manifest read = readManifest(manifest.substr(0, limits::manifestBytes)).value_or(Manifest());
    QStringList paths{manifestName};
    for (const auto* entries : {&read.sharedScripts, &read.serverScripts, &read.clientScripts})
        for (const Manifest::Entry& entry : *entries)
            if (const auto path = pathInside(entry.text); path && std::cmp_less_equal(paths.size(), limits::scripts))
                paths << *path;
    paths.removeDuplicates();
    return paths;
}

} // namespace welkin::scripting
