#pragma once

#include "model/base/files/FileWatch.h"
#include "netsync/server/WireServer.h"

namespace welkin::net {

/// What a server takes from a `config.lua` or a `.welkin` file.
struct ServerSettings {
    authority::Config config;
    PresetSkies looks;

    bool operator==(const ServerSettings&) const = default;
};

/// The error is the file's first, with its place.
tl::expected<ServerSettings, QString> readSettings(const QString& path);

/// Reloads a hub when its file is saved. A broken file is reported, and the old settings stay.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    SettingsFile(Hub& hub, const QString& path, ServerSettings loaded);
    /// Reads the file and reports the outcome, whether or not it has changed.
    void reload();
    bool isBroken() const { return !m_read; }

private:
    void reloadIfChanged();
    void take(const tl::expected<ServerSettings, QString>& settings);

    Hub& m_hub;
    QString m_path;
    tl::expected<ServerSettings, QString> m_read;
    FileWatch m_watch;
};

/// Keeps a server's ACL the same as a file. While that cannot be read, it grants nothing.
class AclFile : public QObject {
    Q_OBJECT

public:
    AclFile(Hub& hub, WireServer& server, const QString& path);
    /// Reads the file and reports the outcome, whether or not it has changed.
    void reload();
    bool isBroken() const { return m_isBroken; }

private:
    void reloadIfChanged();
    /// False if it is broken.
    bool take();

    Hub& m_hub;
    WireServer& m_server;
    QString m_path;
    tl::expected<QByteArray, QString> m_read;
    bool m_isBroken = false;
    std::optional<std::vector<KeyEntry>> m_recordedKeys; ///< Nothing while there is nothing to compare the file with.
    FileWatch m_watch;
};

} // namespace welkin::net
