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
    bool operator==(const SavedServer&) const = default;
};

std::vector<SavedServer> loadServers();
void storeServers(const std::vector<SavedServer>& servers);

/// Makes a key in the user's own data folder, and returns its path or the error.
tl::expected<QString, QString> createIdentity();

} // namespace welkin
