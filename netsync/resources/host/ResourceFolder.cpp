#include "netsync/resources/host/ResourceFolder.h"

#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Host.h"
#include "netsync/resources/host/Manifest.h"

#include <QDir>

namespace welkin::scripting {

ResourceFolder::ResourceFolder(const QString& folder, Host& host)
    : QObject(&host), m_folder(QDir::cleanPath(QDir(folder).absolutePath())), m_host(host) {
    connect(&m_watch, &FileWatch::touched, this, &ResourceFolder::load);
    load();
}

bool ResourceFolder::isDead() const {
    return !m_resource || m_host.hasFailed(m_resource->name);
}

void ResourceFolder::load() {
    const Files files = filesIn(m_folder);
    // Watching comes first, so that no change slips in between.
    const NamedFiles named = filesNamedBy(m_folder, viewOf(files.read(manifestName).value_or(QByteArray())));
    m_watch.watch(pathsToWatch(m_folder, named.paths + named.folders));
    const QString folderName = QDir(m_folder).dirName();
    auto resource = readResource(folderName, files);
    const bool renames = resource && (!m_resource || m_resource->name != resource->name);
    if (renames && std::ranges::count(m_host.names(), resource->name) > 0)
        resource = tl::make_unexpected(
            Problem{tr("Another resource is called %1.").arg(fromUtf8(resource->name)), manifestName});

    const QString problem = resource ? QString() : resource.error().withPlace();
    const bool isNewProblem = !resource && problem != m_lastProblem;
    m_lastProblem = problem;
    if (isNewProblem)
        m_host.say(m_resource ? m_resource->name : folderName.toStdString(), Side::Server,
                   (m_resource ? tr("not reloaded: %1") : tr("not started: %1")).arg(problem), Tone::Trouble);
    if (!resource || m_resource == *resource) return;
    if (renames && m_resource) m_host.forget(m_resource->name);
    m_resource = *resource;
    m_host.reload(std::move(*resource));
}

} // namespace welkin::scripting
