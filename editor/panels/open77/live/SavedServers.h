#pragma once

#include "netsync/link/Link.h"

namespace welkin {

/// It holds no secret: only where the key is.
struct SavedServer {
    QString name;
    QString address;
    QString identityFile;
    QString certificateFile;
    QString configFile; ///< The server's `config.lua`, for presets that it does not send.

    net::LinkOptions linkOptions() const { return {QUrl(address, QUrl::StrictMode), identityFile, certificateFile}; }
    bool isRcon() const { return address.startsWith(u"rcon", Qt::CaseInsensitive); }
    bool usesTls() const { return QStringList{"wss", "rcons"}.contains(linkOptions().url.scheme()); }
    bool operator==(const SavedServer&) const = default;
};

/// A bare host gets `ws://` if it is this computer, and else `wss://`. No text at all means this computer's server.
QString completedAddress(const QString& typed);

std::vector<SavedServer> loadServers();
void storeServers(const std::vector<SavedServer>& servers);

/// Makes a key in the user's own data folder, and returns its path or the error.
tl::expected<QString, QString> createIdentity();
/// What lets that identity change the weather, among the principals of an ACL.
tl::expected<QString, QString> aclEntryOf(const QString& identityFile);
/// An ACL in which that identity is the owner, who may do everything. An existing file is refused.
tl::expected<void, QString> writeNewAcl(const QString& path, const QString& identityFile);
/// What starts a server with that ACL at the port of that address, for the user to type into a shell.
QString serverCommand(const QString& aclPath, const QString& address);
/// Keeps the public certificates of a PFX file in the user's own data folder, so that its password is needed only once.
/// Returns the path of that copy, or the error.
tl::expected<QString, QString> keepCertificates(const QString& pfxFile, const QString& password);

} // namespace welkin
