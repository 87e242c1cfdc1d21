#include "netsync/access/Acl.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/open77/plan/Commands.h"
#include "netsync/access/Identity.h"
#include "netsync/access/JsonWithComments.h"
#include "netsync/history/HistoryEntry.h"
#include "netsync/link/Keys.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

using Permissions = std::vector<std::string>;

/// Open77's permissions are dotted words. One that begins with a sign, such as `-command.kick`, is meant to forbid.
bool isMeantToForbid(const std::string& permission) {
    return permission.starts_with('-') || permission.starts_with('!') || permission.starts_with('~');
}

/// Whether a permission can grant any command, be it the server's or a resource's.
bool canGrantACommand(std::string_view permission) {
    if (permission == "*") return true;
    if (permission.ends_with(".*")) permission.remove_suffix(1);
    return permission.starts_with("command.") && permission.find_first_of("* \t,") == std::string_view::npos;
}

bool isUnknownWeatherCommand(const std::string& permission) {
    if (!permission.starts_with("command.weather.") || !canGrantACommand(permission)) return false;
    const auto isGranted = [&](const authority::CommandInfo& command) {
        return authority::grants({&permission, 1}, authority::permissionFor(command.name));
    };
    return std::ranges::none_of(authority::weatherCommands(), isGranted) && !isGranted({authority::startCommand}) &&
           !isGranted({authority::stopCommand}) && !isGranted({historyRight}) && !isGranted({plan::namingCommand});
}

} // namespace

/// Reads the roles and then the principals. Whatever it does not understand might be a limit, such as `expires`, so
/// the principal or the role that has it gets no rights at all.
class Acl::Reader {
public:
    Acl read(const Json& file) {
        m_acl.m_roles = {{"owner", Permissions{"*"}}, {"admin", Permissions{"command.*"}}};
        for (const auto& [name, value] : file.items())
            if (name != "version" && name != "roles" && name != "principals" && name != "$schema")
                m_acl.m_remarks << tr("`%1` is not understood, and has no effect").arg(fromUtf8(name).left(80));
        int number = 0;
        for (const Json& role : memberOf(file, "roles")) readRole(role, ++number);
        number = 0;
        for (const Json& principal : memberOf(file, "principals")) readPrincipal(principal, ++number);
        return m_acl;
    }

private:
    /// What is wrong with an entry that may have those members.
    static std::optional<QString> mistakeIn(const Json& entry, std::initializer_list<std::string_view> members) {
        if (!entry.is_object()) return tr("it is not an object");
        if (entry.contains(repeatedMember)) return tr("`%1` is written twice").arg(stringOf(entry, repeatedMember));
        for (const auto& [name, value] : entry.items()) {
            if (std::ranges::count(members, name) == 0)
                return tr("`%1` is not understood").arg(fromUtf8(name).left(80));
            if (name == "permissions" || name == "buckets") continue;
            if (!value.is_string() && !value.is_null()) return tr("`%1` is not a string").arg(fromUtf8(name));
        }
        const Json& permissions = memberOf(entry, "permissions");
        if (!permissions.is_null() && !(permissions.is_array() && std::ranges::all_of(permissions, &Json::is_string)))
            return tr("`permissions` is not a list of strings");
        for (const std::string& permission : textsOf(entry, "permissions"))
            if (isMeantToForbid(permission))
                return tr("`%1` is not understood, since a permission can only grant").arg(fromUtf8(permission));
        return std::nullopt;
    }

    void readRole(const Json& role, int number) {
        const std::string name = textOf(role, "name");
        std::optional<QString> mistake = mistakeIn(role, {"name", "permissions"});
        if (!mistake && name.empty()) mistake = tr("it has no `name`");
        if (!mistake && m_defined.contains(name)) mistake = tr("it is defined twice");
        if (mistake)
            m_acl.m_remarks << tr("The role %1 grants nothing: %2")
                                   .arg(name.empty() ? QString::number(number) : fromUtf8(name), *mistake);
        if (name.empty()) return;
        m_defined.insert(name);
        m_acl.m_roles[name] = mistake ? std::nullopt : std::optional(textsOf(role, "permissions"));
    }

    void readPrincipal(const Json& entry, int number) {
        const QByteArray key = fromBase64(textOf(entry, "publicKey"));
        const bool canAttach = key.size() == publicKeyBytes;
        Principal principal{stringOf(entry, "name"), textsOf(entry, "permissions")};
        if (principal.name.isEmpty())
            principal.name = canAttach ? QString::fromLatin1(key.toBase64()) : tr("Principal %1").arg(number);

        std::optional<QString> mistake =
            mistakeIn(entry, {"name", "userId", "publicKey", "role", "permissions", "buckets", "until"});
        const std::optional<QString> roleMistake = takeRole(stringOf(entry, "role"), principal);
        const std::optional<QString> limitMistake = takeLimits(entry, key, principal);
        if (!mistake) mistake = roleMistake ? roleMistake : limitMistake;
        m_acl.m_entries.push_back({principal, key, stringOf(entry, "role"), mistake.value_or(QString())});

        if (mistake) {
            m_acl.m_remarks << tr("%1 gets no rights: %2").arg(principal.name, *mistake);
            m_acl.m_faulty.insert(key);
        } else if (!canAttach) {
            m_acl.m_remarks << tr("%1 has no Ed25519 `publicKey`, and cannot attach").arg(principal.name);
        } else {
            remarkOnPermissions(principal);
            m_acl.add(key, principal);
        }
    }

    std::optional<QString> takeRole(const QString& name, Principal& principal) {
        if (name.isEmpty()) return std::nullopt;
        const auto role = m_acl.m_roles.find(name.toStdString());
        if (role == m_acl.m_roles.end()) {
            m_acl.m_remarks << tr("%1 has the role %2, which is not defined").arg(principal.name, name);
            return std::nullopt;
        }
        if (!role->second) return tr("the role %1 has a mistake").arg(name);
        std::ranges::copy(*role->second, std::back_inserter(principal.permissions));
        return std::nullopt;
    }

    std::optional<QString> takeLimits(const Json& entry, const QByteArray& key, Principal& principal) const {
        const tl::expected<KeyLimits, QString> limits = limitsFrom(entry);
        if (!limits) return limits.error();
        principal.buckets = limits->buckets;
        principal.until = limits->until;
        // The permissions of a key's entries add up, and there is no telling whose limits should hold for them.
        const auto earlier = m_acl.m_principals.find(key);
        if (earlier != m_acl.m_principals.end() && KeyLimits{earlier->second.buckets, earlier->second.until} != *limits)
            return tr("its key is listed twice, with other `buckets` or `until`");
        return std::nullopt;
    }

    void remarkOnPermissions(const Principal& principal) {
        for (const std::string& permission : principal.permissions) {
            if (isUnknownWeatherCommand(permission))
                m_acl.m_remarks << tr("%1 has the permission `%2`, which grants none of the server's weather commands")
                                       .arg(principal.name, fromUtf8(permission));
            if (canGrantACommand(permission)) continue;
            const std::string meant = authority::permissionFor(permission);
            if (canGrantACommand(meant) && !ascii::sameWord(permission.substr(0, 7), "command"))
                m_acl.m_remarks << tr("%1 has the permission `%2`, which grants nothing; a command needs `%3`")
                                       .arg(principal.name, fromUtf8(permission), fromUtf8(meant));
            else
                m_acl.m_remarks << tr("%1 has the permission `%2`, which grants nothing; write `command.` and a "
                                      "command's name, or a part of that name and `.*`")
                                       .arg(principal.name, fromUtf8(permission));
        }
    }

    Acl m_acl;
    std::set<std::string> m_defined;
};

tl::expected<Acl, QString> Acl::parse(std::string_view text) {
    if (const Outcome isText = checkIsPlainText(text, FileId::Root); !isText)
        return tl::make_unexpected(messageOf(isText.error()));
    const tl::expected<Json, QString> json = parseJsonWithComments(text);
    if (!json) return tl::make_unexpected(json.error());
    if (json->contains(repeatedMember))
        return tl::make_unexpected(tr("`%1` is written twice").arg(stringOf(*json, repeatedMember)));
    if (memberOf(*json, "version") != 1 && memberOf(*json, "version") != 2)
        return tl::make_unexpected(tr("`version` must be 1 or 2"));
    const QString notAList = tr("`%1` is missing, or not the list that it should be");
    for (const char* list : {"roles", "principals"})
        if (!memberOf(*json, list).is_array() && !memberOf(*json, list).is_null())
            return tl::make_unexpected(notAList.arg(QLatin1String(list)));
    if (!json->contains("principals")) return tl::make_unexpected(notAList.arg(u"principals"));
    return Reader().read(*json);
}

Acl Acl::broken() {
    Acl acl;
    acl.m_isBroken = true;
    return acl;
}

QString Acl::entryFor(const QString& name, const QByteArray& publicKey, const std::string& permission) {
    return frameText({{"name", name.toStdString()},
                      {"publicKey", publicKey.toBase64().toStdString()},
                      {"permissions", Json::array({permission})}});
}

void Acl::add(const QByteArray& publicKey, const Principal& principal) {
    const auto [listed, isNew] = m_principals.try_emplace(publicKey, principal);
    if (!isNew) std::ranges::copy(principal.permissions, std::back_inserter(listed->second.permissions));
}

const Principal* Acl::find(const QByteArray& publicKey, Instant now) const {
    const auto found = m_principals.find(publicKey);
    return found == m_principals.end() || troubleWith(publicKey, now) != Trouble::None ? nullptr : &found->second;
}

Acl::Trouble Acl::troubleWith(const QByteArray& publicKey, Instant now) const {
    if (m_isBroken) return Trouble::BrokenFile;
    if (m_faulty.contains(publicKey)) return Trouble::FaultyEntry;
    const auto found = m_principals.find(publicKey);
    return found != m_principals.end() && found->second.hasExpiredAt(now) ? Trouble::Expired : Trouble::None;
}

bool Acl::hasExpiringKeys() const {
    return std::ranges::any_of(m_principals, [](const auto& each) { return each.second.until.has_value(); });
}

} // namespace welkin::net
