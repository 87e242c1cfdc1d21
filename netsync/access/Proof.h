#pragma once

#include <QByteArray>
#include <QHostAddress>
#include <QSslCertificate>

namespace welkin::net {

/// What a client signs. The binding is the server as each side sees it, so a proof is of no use to a go-between.
inline QByteArray proofText(const QByteArray& nonce, const QByteArray& binding) {
    return "welkin-identity-1\n" + nonce + '\n' + binding;
}

inline QByteArray bindingOf(const QSslCertificate& certificate) {
    return "sha256:" + certificate.digest(QCryptographicHash::Sha256).toHex();
}

/// For plain connections, on loopback alone.
inline QByteArray bindingOfHost(const QString& host, quint16 port) {
    return "tcp:" + host.toLatin1() + ':' + QByteArray::number(port);
}

inline QByteArray bindingOf(const QHostAddress& address, quint16 port) {
    return bindingOfHost(address.toString(), port);
}

} // namespace welkin::net
