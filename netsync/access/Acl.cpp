#include "netsync/access/Acl.h"

#include "model/checks/Messages.h"
#include "model/document/PlainText.h"
#include "netsync/access/Identity.h"
#include "netsync/wire/Frames.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

using Permissions = std::vector<std::string>;

bool isListOf(const Json& json, bool (Json::*isKind)() const noexcept) {
    return json.is_null() || (json.is_array() && std::ranges::all_of(json, isKind));
}

/// The name of the first member that has the wrong shape.
std::optional<std::string> misshapenPart(const Json& json) {
    for (const char* list : {"roles", "principals"}) {
        if (!isListOf(memberOf(json, list), &Json::is_object)) return list;
        for (const auto& [index, each] : memberOf(json, list).items())
            if (!isListOf(memberOf(each, "permissions"), &Json::is_string))
                return std::string(list) + '.' + index + ".permissions";
    }
    return json.contains("principals") ? std::nullopt : std::optional("principals");
}

} // namespace

tl::expected<Acl, QString> Acl::parse(std::string_view text) {
    if (const Outcome isText = checkIsPlainText(text, FileId::Root); !isText)
        return tl::make_unexpected(messageOf(isText.error()));
    const tl::expected<Json, QString> json = parseJson(text, Comments::Allowed);
    if (!json) return tl::make_unexpected(json.error());
    if (memberOf(*json, "version") != 1 && memberOf(*json, "version") != 2)
        return tl::make_unexpected(tr("`version` must be 1 or 2"));
    if (const auto part = misshapenPart(*json))
        return tl::make_unexpected(tr("`%1` is missing, or not the list that it should be").arg(part->c_str()));

    std::map<std::string, Permissions> roles{{"", {}}, {"owner", {"*"}}, {"admin", {"command.*"}}};
    for (const Json& role : memberOf(*json, "roles"))
        if (!textOf(role, "name").empty()) roles[textOf(role, "name")] = textsOf(role, "permissions");

    Acl acl;
    for (const Json& each : memberOf(*json, "principals")) {
        const QByteArray key = fromBase64(textOf(each, "publicKey"));
        Principal principal{stringOf(each, "name"), textsOf(each, "permissions")};
        if (principal.name.isEmpty()) principal.name = QString::fromLatin1(key.toBase64());
        if (const auto role = roles.find(textOf(each, "role")); role != roles.end())
            principal.permissions.insert(principal.permissions.end(), role->second.begin(), role->second.end());
        else
            acl.m_remarks << tr("%1 has the role %2, which is not defined").arg(principal.name, stringOf(each, "role"));
        if (key.size() == publicKeyBytes)
            acl.add(key, principal);
        else
            acl.m_remarks << tr("%1 has no Ed25519 `publicKey`, and cannot attach").arg(principal.name);
    }
    return acl;
}

QString Acl::entryFor(const QString& name, const QByteArray& publicKey) {
    return frameText({{"name", name.toStdString()},
                      {"publicKey", publicKey.toBase64().toStdString()},
                      {"permissions", {"command.weather.*"}}});
}

void Acl::add(const QByteArray& publicKey, const Principal& principal) {
    Permissions& held = m_principals.try_emplace(publicKey, Principal{principal.name, {}}).first->second.permissions;
    held.insert(held.end(), principal.permissions.begin(), principal.permissions.end());
}

const Principal* Acl::find(const QByteArray& publicKey) const {
    const auto found = m_principals.find(publicKey);
    return found == m_principals.end() ? nullptr : &found->second;
}

} // namespace welkin::net
