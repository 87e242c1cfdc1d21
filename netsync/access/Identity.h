#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <tl/expected.hpp>

namespace welkin::net {

/// An Ed25519 key pair.
class Identity {
    Q_DECLARE_TR_FUNCTIONS(Identity)

public:
    static Identity generate();
    /// From a PEM file, as `saveAs` and `openssl genpkey -algorithm ed25519` write it.
    static tl::expected<Identity, QString> load(const QString& path);
    /// Only its owner can read the file. An existing one is never replaced.
    tl::expected<void, QString> saveAs(const QString& path) const;

    const QByteArray& publicKey() const { return m_publicKey; }
    QByteArray sign(const QByteArray& message) const;

private:
    explicit Identity(const QByteArray& seed);

    QByteArray m_publicKey;
    QByteArray m_secretKey;
};

inline constexpr qsizetype publicKeyBytes = 32;

bool verify(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature);

/// Empty unless `text` is base64.
QByteArray fromBase64(std::string_view text);

} // namespace welkin::net
