#include "netsync/access/Certificates.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QSslKey>

namespace welkin::net {
namespace {

struct CertificateText {
    Q_DECLARE_TR_FUNCTIONS(Certificates)
};

/// A PFX file is an ASN.1 sequence that begins with its version, 3.
bool isPfx(const QByteArray& bytes) {
    return bytes.startsWith('\x30') && bytes.left(9).contains("\x02\x01\x03\x30");
}

QList<QSslCertificate> certificatesInPfx(QByteArray bytes, const QByteArray& password) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QSslKey key;
    QSslCertificate own;
    QList<QSslCertificate> chain;
    if (!QSslCertificate::importPkcs12(&buffer, &key, &own, &chain, password)) return {};
    chain.prepend(own);
    return chain;
}

} // namespace

tl::expected<QList<QSslCertificate>, CertificateError> readCertificates(const QString& path,
                                                                        const QByteArray& password) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return tl::make_unexpected(CertificateError{messageOf(bytes.error())});
    if (isPfx(*bytes)) {
        for (const QByteArray& each : {password, QByteArray("")}) {
            const QList<QSslCertificate> certificates = certificatesInPfx(*bytes, each);
            if (!certificates.isEmpty()) return certificates;
        }
        const QString text = CertificateText::tr("%1 is a PFX file that cannot be opened: put its password into %2. If "
                                                 "that is right, its cipher is too old; export the certificate as PEM");
        return tl::make_unexpected(CertificateError{text.arg(path, certificatePasswordVariable), true});
    }
    const QSsl::EncodingFormat format = bytes->contains("-----BEGIN") ? QSsl::Pem : QSsl::Der;
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(*bytes, format);
    if (!certificates.isEmpty()) return certificates;
    return tl::make_unexpected(
        CertificateError{CertificateText::tr("%1 holds no PEM, DER or PFX certificate").arg(path)});
}

tl::expected<QSslConfiguration, QString> serverTls(const QString& certificateFile, const QString& keyFile) {
    const auto chain = readCertificates(certificateFile);
    if (!chain) return tl::make_unexpected(chain.error().text);
    const Result<QByteArray> text = readFile(keyFile);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    const QSslKey key(*text, chain->first().publicKey().algorithm());
    if (key.isNull())
        return tl::make_unexpected(
            CertificateText::tr("%1 holds no unencrypted RSA or EC key for the certificate").arg(keyFile));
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
    const auto trusted = readCertificates(certificateFile);
    if (!trusted) return tl::make_unexpected(trusted.error().text);
    tls.setCaCertificates(*trusted);
    return tls;
}

QList<QSslError> harmlessErrors(const QSslConfiguration& tls) {
    QList<QSslError> errors;
    for (const QSslCertificate& trusted : tls.caCertificates())
        for (const auto kind : {QSslError::UnableToGetIssuerCertificate, QSslError::UnableToGetLocalIssuerCertificate,
                                QSslError::UnableToVerifyFirstCertificate})
            errors << QSslError(kind, trusted);
    return errors;
}

} // namespace welkin::net
