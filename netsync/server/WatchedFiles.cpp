#include "netsync/server/WatchedFiles.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Ascii.h"
#include "model/open77/presets/Presets.h"
#include "model/project/Formats.h"
#include "netsync/server/KeyDesk.h"

#include <QFileInfo>

namespace welkin::net {

tl::expected<ServerSettings, QString> readSettings(const QString& path) {
    const auto document = openDocument(path);
    if (!document) return tl::make_unexpected(messageOf(document.error()));
    const DocumentContents& contents = (*document)->contents();
    if (const Diagnostic* error = firstError(contents.diagnostics)) {
        const Sources& sources = (*document)->sources();
        const Position place = sources.positionOf(error->span);
        return tl::make_unexpected(QStringLiteral("%1:%2:%3: %4")
                                       .arg(sources[error->span.file].path, QString::number(place.line),
                                            QString::number(place.column), messageOf(*error)));
    }
    return ServerSettings{presets::configOf(contents), presets::looksOf(contents)};
}

// The paths are made absolute, since the working folder may be the one that is replaced.
SettingsFile::SettingsFile(Hub& hub, const QString& path, ServerSettings loaded)
    : m_hub(hub), m_path(QFileInfo(path).absoluteFilePath()), m_read(std::move(loaded)) {
    connect(&m_watch, &FileWatch::touched, this, &SettingsFile::reloadIfChanged);
    m_watch.watch({m_path, companionPathOf(m_path)});
}

void SettingsFile::reload() {
    take(readSettings(m_path));
}

void SettingsFile::reloadIfChanged() {
    const auto settings = readSettings(m_path);
    if (settings != m_read) take(settings);
}

void SettingsFile::take(const tl::expected<ServerSettings, QString>& settings) {
    m_read = settings;
    if (!settings) {
        const QString text = tr("Not reloaded, and the old settings stay: %1").arg(settings.error());
        m_hub.record(HistoryKind::Reload, {}, text);
        m_hub.logTrouble(text);
        return;
    }
    m_hub.record(HistoryKind::Reload, {}, tr("Reloaded %1").arg(m_path));
    m_hub.reload(settings->config, settings->looks);
    const authority::Authority& authority = m_hub.authority();
    const std::string status = authority.isRunning() ? authority::statusLine(authority, authority.snapshots()[0]) : "";
    QString text = tr("Reloaded %1; %2").arg(m_path, QString::fromStdString(status));
    const std::string waiting = ascii::join(authority.waitingSettings(), ", ");
    if (!waiting.empty()) text = tr("%1; waiting for the next start: %2").arg(text, QString::fromStdString(waiting));
    m_hub.log({}, text);
}

AclFile::AclFile(Hub& hub, WireServer& server, const QString& path)
    : m_hub(hub), m_server(server), m_path(QFileInfo(path).absoluteFilePath()) {
    connect(&m_watch, &FileWatch::touched, this, &AclFile::reloadIfChanged);
    // The watch is a moment late, and a revoked key must not get one more change in.
    connect(&server, &WireServer::aclNeeded, this, &AclFile::reloadIfChanged);
    connect(&server, &WireServer::keysManaged, this, [this] {
        const auto recorded = std::exchange(m_recordedKeys, std::nullopt);
        reloadIfChanged();
        if (!m_recordedKeys) m_recordedKeys = recorded;
    });
    server.manageKeysIn(m_path);
    m_watch.watch({m_path});
    m_read = readFile(m_path).map_error(messageOf);
    take();
}

void AclFile::reload() {
    m_read = readFile(m_path).map_error(messageOf);
    if (!take()) return;
    m_hub.record(HistoryKind::Reload, {}, tr("Reloaded %1").arg(m_path));
    m_hub.log({}, tr("Reloaded %1").arg(m_path));
}

void AclFile::reloadIfChanged() {
    const tl::expected<QByteArray, QString> read = readFile(m_path).map_error(messageOf);
    if (read != m_read) reload();
}

bool AclFile::take() {
    const auto acl = m_read.and_then([](const QByteArray& text) { return Acl::parse(viewOf(text)); });
    m_isBroken = !acl;
    m_server.setAcl(acl.value_or(Acl::broken()));
    if (!acl) {
        const QString text =
            tr("The ACL %1 is broken, and grants nothing until it is put right: %2").arg(m_path, acl.error());
        m_hub.record(HistoryKind::Reload, {}, text);
        m_hub.logTrouble(text);
        return false;
    }
    for (const QString& remark : acl->remarks()) m_hub.logTrouble(QStringLiteral("%1: %2").arg(m_path, remark));
    if (m_recordedKeys) recordKeyChanges(m_hub, *m_recordedKeys, acl->entries());
    m_recordedKeys = acl->entries();
    return true;
}

} // namespace welkin::net
