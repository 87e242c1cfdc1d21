#include "netsync/access/Certificates.h"

#include "model/checks/Messages.h"
#include "model/document/Disk.h"

#include <QCoreApplication>
#include <QSslKey>

namespace welkin::net {
namespace {

tl::expected<QList<QSslCertificate>, QString> certificatesIn(const QString& path) {
    const Result<QByteArray> text = readFile(path);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(*text);
    if (!certificates.isEmpty()) return certificates;
    return tl::make_unexpected(QCoreApplication::translate("Certificates", "%1 holds no PEM certificate").arg(path));
}

} // namespace

tl::expected<QSslConfiguration, QString> serverTls(const QString& certificateFile, const QString& keyFile) {
    const auto chain = certificatesIn(certificateFile);
    if (!chain) return tl::make_unexpected(chain.error());
    const Result<QByteArray> text = readFile(keyFile);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    const QSslKey key(*text, chain->first().publicKey().algorithm());
    if (key.isNull())
        return tl::make_unexpected(
            QCoreApplication::translate("Certificates", "%1 holds no unencrypted RSA or EC key for the certificate")
                .arg(keyFile));
    QSslConfiguration tls;
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    tls.setLocalCertificateChain(*chain);
    tls.setPrivateKey(key);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

tl::expected<QSslConfiguration, QString> clientTls(const QString& certificateFile) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (certificateFile.isEmpty()) return tls;
    return certificatesIn(certificateFile).map([&](const QList<QSslCertificate>& trusted) {
        tls.setCaCertificates(trusted);
        return tls;
    });
}

} // namespace welkin::net
