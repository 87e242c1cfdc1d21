#include "netsync/server/WatchedFiles.h"

#include "model/checks/Messages.h"
#include "model/document/Disk.h"
#include "model/formats/Formats.h"

namespace welkin::net {

tl::expected<Settings, QString> readSettings(const QString& path) {
    const auto document = openDocument(path);
    if (!document) return tl::make_unexpected(messageOf(document.error()));
    const Project& project = (*document)->project();
    if (const Diagnostic* error = firstError(project.diagnostics)) {
        const Sources& sources = (*document)->sources();
        const Position place = sources.positionOf(error->span);
        return tl::make_unexpected(QStringLiteral("%1:%2:%3: %4")
                                       .arg(sources[error->span.file].path, QString::number(place.line),
                                            QString::number(place.column), messageOf(*error)));
    }
    return Settings{project.authority, project.looks};
}

SettingsFile::SettingsFile(Hub& hub, QString path, Settings loaded)
    : m_hub(hub), m_path(std::move(path)), m_loaded(std::move(loaded)) {
    connect(&m_watch, &FileWatch::touched, this, &SettingsFile::reload);
    m_watch.watch({m_path, companionPathOf(m_path)});
}

void SettingsFile::reload() {
    const auto settings = readSettings(m_path);
    const QString complaint = settings ? QString() : settings.error();
    const bool wasSame = std::exchange(m_complaint, complaint) == complaint;
    if (!settings && !wasSame) m_hub.complain(tr("Not reloaded, and the old settings stay: %1").arg(complaint));
    if (!settings || (wasSame && *settings == m_loaded)) return;
    m_loaded = *settings;
    m_hub.reload(settings->config, settings->looks);
    const authority::Authority& authority = m_hub.authority();
    const std::string status = authority.isRunning() ? authority::statusLine(authority, authority.snapshots()[0]) : "";
    m_hub.log({}, tr("Reloaded %1; %2").arg(m_path, QString::fromStdString(status)));
}

AclFile::AclFile(Hub& hub, WireServer& server, QString path) : m_hub(hub), m_server(server), m_path(std::move(path)) {
    connect(&m_watch, &FileWatch::touched, this, &AclFile::reload);
    // The watch is a moment late, and a revoked key must not get one more change in.
    connect(&server, &WireServer::aclNeeded, this, &AclFile::reload);
    m_watch.watch({m_path});
    reload();
}

void AclFile::reload() {
    const tl::expected<QByteArray, QString> read = readFile(m_path).map_error(messageOf);
    if (m_read && *m_read == read) return;
    const bool isFirst = !std::exchange(m_read, read);
    const auto acl = read.and_then([](const QByteArray& text) { return Acl::parse(viewOf(text)); });
    m_server.setAcl(acl.value_or(Acl()));
    if (!acl) return m_hub.complain(tr("The ACL %1 grants nothing until it is put right: %2").arg(m_path, acl.error()));
    for (const QString& remark : acl->remarks()) m_hub.complain(QStringLiteral("%1: %2").arg(m_path, remark));
    if (!isFirst) m_hub.log({}, tr("Reloaded %1").arg(m_path));
}

} // namespace welkin::net
