#pragma once

#include "netsync/server/FileWatch.h"
#include "netsync/server/WireServer.h"

namespace welkin::net {

/// What a server takes from a `config.lua` or a `.welkin` file.
struct Settings {
    authority::Config config;
    Looks looks;

    bool operator==(const Settings&) const = default;
};

/// The error is the file's first, with its place.
tl::expected<Settings, QString> readSettings(const QString& path);

/// Reloads a hub when its file is saved. A broken file is reported, and the old settings stay.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    SettingsFile(Hub& hub, QString path, Settings loaded);

private:
    void reload();

    Hub& m_hub;
    QString m_path;
    Settings m_loaded;
    QString m_complaint;
    FileWatch m_watch;
};

/// Keeps a server's ACL the same as a file. While that cannot be read, it grants nothing.
class AclFile : public QObject {
    Q_OBJECT

public:
    AclFile(Hub& hub, WireServer& server, QString path);

private:
    void reload();

    Hub& m_hub;
    WireServer& m_server;
    QString m_path;
    std::optional<tl::expected<QByteArray, QString>> m_read;
    FileWatch m_watch;
};

} // namespace welkin::net
