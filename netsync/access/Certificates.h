#pragma once

#include <QSslConfiguration>
#include <QSslError>

#include <tl/expected.hpp>

namespace welkin::net {

/// From PEM files: the server's certificate with any chain after it, and its key.
tl::expected<QSslConfiguration, QString> serverTls(const QString& certificateFile, const QString& keyFile);

/// Where Open77 looks for the password of its RCON certificate.
inline constexpr const char* certificatePasswordVariable = "OP77_RCON_CERT_PASSWORD";

struct CertificateError {
    QString text;
    bool needsPassword = false; ///< It is a PFX file, which the password did not open.
};

/// From a PEM, DER or PFX file. A private key in it is passed over.
tl::expected<QList<QSslCertificate>, CertificateError>
readCertificates(const QString& path, const QByteArray& password = qgetenv(certificatePasswordVariable));

/// Trusts the certificates in that file alone, or without a file the system's. The host name is checked either way.
tl::expected<QSslConfiguration, QString> clientTls(const QString& certificateFile);

/// The errors that only say that the issuer of a certificate is unknown, where that certificate is itself trusted.
QList<QSslError> harmlessErrors(const QSslConfiguration& tls);

} // namespace welkin::net
