#include "netsync/resources/host/ManifestChecks.h"

#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Dependency.h"
#include "netsync/resources/host/ResourceFiles.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace welkin::scripting {
namespace {

struct ManifestChecks {
    Q_DECLARE_TR_FUNCTIONS(ManifestChecks)

public:
    static QString quoted(const Manifest::Entry& entry) { return fromUtf8(entry.text).left(200); }

    static void checkName(Manifest& manifest, const QString& folderName) {
        if (manifest.names.empty()) {
            manifest.warn(0, tr("Open77 needs the line resource \"%1\".").arg(folderName));
            return;
        }
        static const QRegularExpression slug("^[a-z][a-z0-9_-]{2,63}$");
        const Manifest::Entry& name = manifest.names.back();
        if (!quoted(name).contains(slug))
            manifest.warn(name.line, tr("Open77 refuses this name. It needs 3 to 64 small letters, digits or "
                                        "underscores, with a letter first."));
        if (quoted(name).compare(folderName, Qt::CaseInsensitive) != 0)
            manifest.warn(name.line,
                          tr("Open77 refuses a resource whose name is not that of its folder, %1.").arg(folderName));
    }

    static void checkStart(Manifest& manifest) {
        if (!manifest.autoStarts.empty() && manifest.autoStarts.back().text == "false")
            manifest.warn(manifest.autoStarts.back().line,
                          tr("Open77 would wait for its console's ensure command. Welkin starts it at once."));
        if (manifest.sharedScripts.empty() && manifest.serverScripts.empty() && manifest.clientScripts.empty() &&
            manifest.assets.empty())
            manifest.warn(0, tr("Open77 refuses a resource without scripts or files."));
        for (const Manifest::Entry& entry : manifest.dependencies)
            if (!Dependency::read(entry.text, entry.line).accepts("0").has_value())
                manifest.warn(
                    entry.line,
                    tr("Open77 refuses the dependency “%1”. Write it like \"name >=1.0.0\".").arg(quoted(entry)));
    }

    static void checkAssets(Manifest& manifest, const QString& folder) {
        FileFinder finder(folder);
        for (const Manifest::Entry& entry : manifest.assets) {
            const auto pattern = pathInside(entry.text);
            if (!pattern || finder.findsNothing(*pattern))
                manifest.warn(entry.line,
                              tr("Open77 refuses the resource, since “%1” matches no file in it.").arg(quoted(entry)));
        }
    }

    static void checkPage(Manifest& manifest) {
        if (manifest.pages.empty()) return;
        const Manifest::Entry& page = manifest.pages.back();
        if (page.text.starts_with("http://") || page.text.starts_with("https://")) return;
        const auto path = pathInside(page.text);
        const bool isDeclared = path && std::ranges::any_of(manifest.assets, [&](const Manifest::Entry& entry) {
                                    return matchesPattern(pathInside(entry.text).value_or(QString()), path->left(256));
                                });
        if (!isDeclared)
            manifest.warn(page.line, tr("Open77 cannot open “%1” unless web_files names it.").arg(quoted(page)));
    }
};

} // namespace

void checkManifest(Manifest& manifest, const QString& folderName, const QString& folder) {
    ManifestChecks::checkName(manifest, folderName);
    ManifestChecks::checkStart(manifest);
    ManifestChecks::checkAssets(manifest, folder);
    ManifestChecks::checkPage(manifest);
}

} // namespace welkin::scripting
