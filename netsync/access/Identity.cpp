#include "netsync/access/Identity.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"

#include <QFileInfo>

#include <sodium.h>

namespace welkin::net {
namespace {

constexpr QByteArrayView pemBegin = "-----BEGIN PRIVATE KEY-----";
constexpr QByteArrayView pemEnd = "-----END PRIVATE KEY-----";

/// PKCS #8 wraps every Ed25519 seed in the same bytes.
QByteArray seedWrapper() {
    return QByteArray::fromHex("302e020100300506032b657004220420");
}

const unsigned char* bytesOf(const QByteArray& array) {
    return reinterpret_cast<const unsigned char*>(array.constData());
}

unsigned char* roomIn(QByteArray& array) {
    return reinterpret_cast<unsigned char*>(array.data());
}

void startSodium() {
    if (sodium_init() < 0) qFatal("libsodium cannot start");
}

} // namespace

Identity::Identity(const QByteArray& seed)
    : m_publicKey(crypto_sign_PUBLICKEYBYTES, 0), m_secretKey(crypto_sign_SECRETKEYBYTES, 0) {
    startSodium();
    crypto_sign_seed_keypair(roomIn(m_publicKey), roomIn(m_secretKey), bytesOf(seed));
}

Identity Identity::generate() {
    startSodium();
    QByteArray seed(crypto_sign_SEEDBYTES, 0);
    randombytes_buf(seed.data(), seed.size());
    return Identity(seed);
}

tl::expected<Identity, QString> Identity::load(const QString& path) {
    const Result<QByteArray> text = readFile(path);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    const qsizetype begin = text->indexOf(pemBegin);
    const qsizetype end = text->indexOf(pemEnd, begin);
    const QByteArray wrapped =
        begin < 0 || end < 0 ? QByteArray() : QByteArray::fromBase64(text->first(end).sliced(begin + pemBegin.size()));
    if (!wrapped.startsWith(seedWrapper()) || wrapped.size() != seedWrapper().size() + crypto_sign_SEEDBYTES)
        return tl::make_unexpected(tr("%1 holds no Ed25519 private key; `welkin keygen` makes one").arg(path));
    return Identity(wrapped.last(crypto_sign_SEEDBYTES));
}

tl::expected<void, QString> Identity::saveAs(const QString& path) const {
    if (const QFileInfo info(path); info.exists() || info.isSymLink())
        return tl::make_unexpected(tr("%1 exists already, and a key is never overwritten").arg(path));
    const QByteArray wrapped = seedWrapper() + m_secretKey.first(crypto_sign_SEEDBYTES);
    const QByteArray text = pemBegin.toByteArray() + '\n' + wrapped.toBase64() + '\n' + pemEnd.toByteArray() + '\n';
    return writePrivateFile(path, text).map_error([&](const QString& reason) {
        return tr("cannot write %1: %2").arg(path, reason);
    });
}

QByteArray Identity::sign(const QByteArray& message) const {
    QByteArray signature(crypto_sign_BYTES, 0);
    crypto_sign_detached(roomIn(signature), nullptr, bytesOf(message), message.size(), bytesOf(m_secretKey));
    return signature;
}

bool verify(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature) {
    startSodium();
    return publicKey.size() == publicKeyBytes && signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(bytesOf(signature), bytesOf(message), message.size(), bytesOf(publicKey)) == 0;
}

QByteArray fromBase64(std::string_view text) {
    const auto result = QByteArray::fromBase64Encoding(QByteArray(text.data(), std::ssize(text)).trimmed(),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    return result ? *result : QByteArray();
}

} // namespace welkin::net
