#include "netsync/link/Keys.h"

#include "model/base/text/Encoding.h"
#include "model/viewing/timeline/TimeText.h"
#include "netsync/access/Identity.h"
#include "netsync/link/Frames.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

struct KeysText {
    Q_DECLARE_TR_FUNCTIONS(Keys)
};

} // namespace

QString bucketsText(const std::set<authority::Bucket>& buckets) {
    QStringList numbers;
    for (const authority::Bucket bucket : buckets) numbers << QString::number(bucket);
    return numbers.join(", ");
}

Json limitsJson(const KeyLimits& limits) {
    Json json = Json::object();
    if (limits.buckets) json["buckets"] = *limits.buckets;
    if (limits.until) json["until"] = instantText(*limits.until).toStdString();
    return json;
}

tl::expected<KeyLimits, QString> limitsFrom(const Json& json) {
    KeyLimits limits;
    if (const Json& buckets = memberOf(json, "buckets"); !buckets.is_null()) {
        const QString mistake = KeysText::tr("`buckets` is not a list of bucket numbers");
        if (!buckets.is_array()) return tl::make_unexpected(mistake);
        limits.buckets.emplace();
        for (const Json& each : buckets) {
            const std::optional<authority::Bucket> bucket = authority::bucketOf(authority::valueFrom(each));
            if (!bucket) return tl::make_unexpected(mistake);
            limits.buckets->insert(*bucket);
        }
    }
    if (!memberOf(json, "until").is_null()) {
        limits.until = parseInstant(textOf(json, "until"));
        if (!limits.until)
            return tl::make_unexpected(KeysText::tr("`until` is not a time such as 2027-03-01T18:00:00Z"));
    }
    return limits;
}

Json newKeyJson(const NewKey& key) {
    Json json{{"name", key.name.toStdString()}, {"publicKey", key.publicKey.toBase64().toStdString()}};
    if (!key.role.isEmpty()) json["role"] = key.role.toStdString();
    json.update(limitsJson({key.buckets, key.until}));
    return json;
}

Json keyRequestJson(const KeyRequest& request) {
    Json json{{"event", events::keys}};
    if (const auto* key = std::get_if<NewKey>(&request)) json["add"] = newKeyJson(*key);
    if (const auto* revoking = std::get_if<RevokeKey>(&request)) json["revoke"] = revoking->name.toStdString();
    return json;
}

tl::expected<KeyRequest, QString> keyRequestFrom(const Json& json) {
    if (json.contains("add") && json.contains("revoke"))
        return tl::make_unexpected(KeysText::tr("A message has `add` or `revoke`, not both"));
    if (json.contains("revoke")) return RevokeKey{stringOf(json, "revoke")};
    if (!json.contains("add")) return ListKeys{};
    const Json& key = memberOf(json, "add");
    // A limit that is misspelt must not give a key without one.
    for (const auto& member : key.items())
        if (!QStringList{"name", "publicKey", "role", "buckets", "until"}.contains(fromUtf8(member.key())))
            return tl::make_unexpected(KeysText::tr("`%1` is not understood").arg(fromUtf8(member.key()).left(80)));
    return limitsFrom(key).map([&](const KeyLimits& limits) -> KeyRequest {
        return NewKey{stringOf(key, "name"), fromBase64(textOf(key, "publicKey")), stringOf(key, "role"),
                      limits.buckets, limits.until};
    });
}

Json keyEntryJson(const KeyEntry& entry) {
    const Principal& principal = entry.principal;
    Json json = newKeyJson({principal.name, entry.publicKey, entry.role, principal.buckets, principal.until});
    json["permissions"] = principal.permissions;
    if (!entry.mistake.isEmpty()) json["mistake"] = entry.mistake.toStdString();
    return json;
}

Json keyListJson(const KeyList& list) {
    Json json{{"keys", Json::array()}, {"roles", Json::array()}};
    for (const KeyEntry& entry : list.entries) json["keys"].push_back(keyEntryJson(entry));
    for (const QString& role : list.grantableRoles) json["roles"].push_back(role.toStdString());
    return json;
}

KeyList keyListFrom(const Json& json) {
    KeyList list;
    for (const Json& each : memberOf(json, "keys")) {
        const KeyLimits limits = limitsFrom(each).value_or(KeyLimits());
        list.entries.push_back({{stringOf(each, "name"), textsOf(each, "permissions"), limits.buckets, limits.until},
                                fromBase64(textOf(each, "publicKey")),
                                stringOf(each, "role"),
                                stringOf(each, "mistake")});
    }
    for (const std::string& role : textsOf(json, "roles")) list.grantableRoles << fromUtf8(role);
    return list;
}

} // namespace welkin::net
