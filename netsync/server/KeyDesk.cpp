#include "netsync/server/KeyDesk.h"

#include "model/base/text/Ascii.h"
#include "model/viewing/timeline/TimeText.h"

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

struct KeyDeskText {
    Q_DECLARE_TR_FUNCTIONS(KeyDesk)
};

QString withLimits(const QString& pattern, const NewKey& key) {
    QStringList parts{pattern.arg(key.name, QString::fromLatin1(key.publicKey.toBase64()))};
    if (!key.role.isEmpty()) parts << KeyDeskText::tr("role %1").arg(key.role);
    if (key.buckets) parts << KeyDeskText::tr("buckets %1").arg(bucketsText(*key.buckets));
    if (key.until) parts << KeyDeskText::tr("until %1").arg(utcText(*key.until));
    return parts.join("; ");
}

QString additionText(const NewKey& key) {
    return withLimits(KeyDeskText::tr("Added the key of %1 (%2)"), key);
}

QString revocationText(const QString& name) {
    return KeyDeskText::tr("Revoked the key of %1").arg(name);
}

QString editedKeyText(const KeyEntry& entry, bool isNew) {
    const Principal& holder = entry.principal;
    const NewKey key{holder.name, entry.publicKey, entry.role, holder.buckets, holder.until};
    const QString permissions = QString::fromStdString(ascii::join(holder.permissions, ", "));
    return (isNew ? additionText(key) : withLimits(KeyDeskText::tr("Changed the key of %1 (%2)"), key)) + "; " +
           (entry.mistake.isEmpty() ? KeyDeskText::tr("permissions %1").arg(permissions) : entry.mistake);
}

/// What was done, for the history. Empty for a mere listing.
tl::expected<QString, QString> carryOut(const AclEdit& edit, const KeyRequest& request) {
    if (const auto* key = std::get_if<NewKey>(&request)) return edit.add(*key).map([&] { return additionText(*key); });
    if (const auto* revoking = std::get_if<RevokeKey>(&request))
        return edit.revoke(revoking->name).map([&] { return revocationText(revoking->name); });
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

void recordKeyChanges(Hub& hub, const std::vector<KeyEntry>& before, const std::vector<KeyEntry>& after) {
    const auto record = [&](const QString& text) {
        const Caller file{.name = QStringLiteral("ACL file")};
        hub.record(HistoryKind::Keys, file, text);
        hub.log(file.name, text);
    };
    std::vector<KeyEntry> gone = before;
    std::erase_if(gone, [&](const KeyEntry& entry) { return std::ranges::count(after, entry) > 0; });
    for (const KeyEntry& entry : after) {
        if (std::ranges::count(before, entry) > 0) continue;
        const auto replaced =
            std::erase_if(gone, [&](const KeyEntry& old) { return old.publicKey == entry.publicKey; });
        record(editedKeyText(entry, replaced == 0));
    }
    for (const KeyEntry& entry : gone) record(revocationText(entry.principal.name));
}

} // namespace welkin::net
