#include "netsync/server/KeyDesk.h"

#include "model/viewing/timeline/TimeText.h"

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

struct KeyDeskText {
    Q_DECLARE_TR_FUNCTIONS(KeyDesk)
};

QString additionText(const NewKey& key) {
    QStringList parts{
        KeyDeskText::tr("Added the key of %1 (%2)").arg(key.name, QString::fromLatin1(key.publicKey.toBase64()))};
    if (!key.role.isEmpty()) parts << KeyDeskText::tr("role %1").arg(key.role);
    if (key.buckets) parts << KeyDeskText::tr("buckets %1").arg(bucketsText(*key.buckets));
    if (key.until) parts << KeyDeskText::tr("until %1").arg(utcText(*key.until));
    return parts.join("; ");
}

/// What was done, for the history. Empty for a mere listing.
tl::expected<QString, QString> carryOut(const AclEdit& edit, const KeyRequest& request) {
    if (const auto* key = std::get_if<NewKey>(&request)) return edit.add(*key).map([&] { return additionText(*key); });
    if (const auto* revoking = std::get_if<RevokeKey>(&request))
        return edit.revoke(revoking->name).map([&] {
            return KeyDeskText::tr("Revoked the key of %1").arg(revoking->name);
        });
    return QString();
}

} // namespace

Json answerKeyRequest(Hub& hub, const Caller& caller, const AclEdit& edit, const Json& message) {
    const auto done = keyRequestFrom(message).and_then(std::bind_front(carryOut, edit));
    if (!done) hub.recordRefusal(caller, "changing the keys", done.error().toStdString());
    if (done && !done->isEmpty()) {
        hub.record(HistoryKind::Keys, caller, *done);
        hub.log(caller.name, *done);
    }
    const auto acl = done.and_then([&](const QString& /*text*/) { return edit.read(); });
    if (!acl) return {{"refusal", "keys_unchanged"}, {"text", acl.error().toStdString()}};
    return keyListJson({acl->entries(), edit.grantableRoles(*acl)});
}

} // namespace welkin::net
