#pragma once

#include <QSslConfiguration>

#include <tl/expected.hpp>

namespace welkin::net {

/// From PEM files: the server's certificate with any chain after it, and its key.
tl::expected<QSslConfiguration, QString> serverTls(const QString& certificateFile, const QString& keyFile);

/// Trusts the certificates in that PEM file alone, or without a file the system's. The host name is checked either way.
tl::expected<QSslConfiguration, QString> clientTls(const QString& certificateFile);

} // namespace welkin::net
