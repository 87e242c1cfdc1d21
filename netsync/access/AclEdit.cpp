#include "netsync/access/AclEdit.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "model/viewing/timeline/TimeText.h"
#include "netsync/access/Identity.h"
#include "netsync/access/JsonWithComments.h"
#include "netsync/link/Keys.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <ranges>

namespace welkin::net {
namespace {

constexpr std::string_view emptyAcl = "{\n  \"version\": 2,\n  \"principals\": []\n}\n";
constexpr qsizetype longestKeyName = 64;

tl::expected<QByteArray, QString> aclText(const QString& path) {
    if (!QFileInfo::exists(path)) return QByteArray::fromStdString(std::string(emptyAcl));
    return readFile(path).map_error(messageOf);
}

/// Null for a role that is not defined, or has a mistake.
const std::vector<std::string>* permissionsOfRole(const Acl& acl, const QString& role) {
    static const std::vector<std::string> weatherOnly{weatherPermission};
    if (role.isEmpty()) return &weatherOnly;
    const auto found = acl.roles().find(role.toStdString());
    return found == acl.roles().end() || !found->second ? nullptr : &*found->second;
}

/// On one line, spaced as people write it.
std::string entryText(const NewKey& key) {
    Json entry = newKeyJson(key);
    if (key.role.isEmpty()) entry["permissions"] = {weatherPermission};
    QStringList members;
    for (const auto& [name, value] : entry.items()) members << frameText(name) + ": " + frameText(value);
    return ("{ " + members.join(", ") + " }").toStdString();
}

bool isOwnerAt(const Acl& acl, const KeyEntry& entry, Instant time) {
    const Principal* principal = acl.find(entry.publicKey, time);
    return principal && !principal->buckets && authority::grants(principal->permissions, "*");
}

std::vector<std::size_t> entriesOfKeysNamed(const Acl& acl, const QString& name) {
    const auto isNamed = [&](const KeyEntry& entry) {
        return entry.principal.name == name || (!name.isEmpty() && entry.publicKey.toBase64() == name.toUtf8());
    };
    std::set<QByteArray> keys;
    for (const KeyEntry& entry : acl.entries())
        if (isNamed(entry) && !entry.publicKey.isEmpty()) keys.insert(entry.publicKey);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < acl.entries().size(); ++index)
        if (isNamed(acl.entries()[index]) || keys.contains(acl.entries()[index].publicKey)) found.push_back(index);
    return found;
}

} // namespace

AclEdit::AclEdit(QString path, Principal editor, Instant now)
    : m_path(std::move(path)), m_editor(std::move(editor)), m_now(now) {}

tl::expected<Acl, QString> AclEdit::read() const {
    return aclText(m_path).and_then([](const QByteArray& text) { return Acl::parse(viewOf(text)); });
}

QStringList AclEdit::grantableRoles(const Acl& acl) const {
    QStringList roles{QString()};
    for (const auto& each : acl.roles()) roles << fromUtf8(each.first);
    roles.removeIf([&](const QString& role) {
        const std::vector<std::string>* permissions = permissionsOfRole(acl, role);
        return !permissions || !checkCovers({{}, *permissions, m_editor.buckets, m_editor.until});
    });
    return roles;
}

AclEdit::Done AclEdit::add(const NewKey& key) const {
    return rewrite([&](const Acl& acl, const std::string& text) -> NewText {
        if (const Done isNew = checkIsNew(acl, key); !isNew) return tl::make_unexpected(isNew.error());
        const std::vector<std::string>* permissions = permissionsOfRole(acl, key.role);
        if (!permissions) {
            QStringList roles = grantableRoles(acl);
            roles.removeAll(QString());
            return tl::make_unexpected(
                tr("There is no role %1 to give. There are: %2").arg(key.role, roles.join(", ")));
        }
        if (const Done covered = checkCovers({key.name, *permissions, key.buckets, key.until}); !covered)
            return tl::make_unexpected(tr("Nobody grants more than they have. %1").arg(covered.error()));
        const std::optional<std::string> edited = withItemAdded(text, "principals", entryText(key));
        return edited ? NewText(*edited) : tl::make_unexpected(tr("`principals` is not a list"));
    });
}

AclEdit::Done AclEdit::revoke(const QString& name, LastOwner lastOwner) const {
    return rewrite([&](const Acl& acl, std::string text) -> NewText {
        const std::vector<std::size_t> revoked = entriesOfKeysNamed(acl, name);
        if (revoked.empty()) {
            QStringList names;
            for (const KeyEntry& entry : acl.entries()) names << entry.principal.name;
            if (names.isEmpty()) return tl::make_unexpected(tr("No key is listed"));
            return tl::make_unexpected(tr("No key is called %1. There are: %2").arg(name, names.join(", ")));
        }
        for (const std::size_t index : revoked)
            if (const Done covered = checkCovers(acl.entries()[index].principal); !covered)
                return tl::make_unexpected(
                    tr("Nobody revokes a key that has more than theirs. %1").arg(covered.error()));
        if (const Done leaves = checkLeavesAnOwner(acl, revoked); !leaves && lastOwner == LastOwner::Stays)
            return tl::make_unexpected(leaves.error());
        for (const std::size_t index : revoked | std::views::reverse) {
            const std::optional<std::string> edited = withItemRemoved(text, "principals", index);
            if (!edited) return tl::make_unexpected(tr("`principals` is not a list"));
            text = *edited;
        }
        return text;
    });
}

/// Another program may write the file meanwhile. The change is then made again, on what that wrote.
AclEdit::Done AclEdit::rewrite(const std::function<NewText(const Acl&, const std::string&)>& change) const {
    for (;;) {
        const tl::expected<QByteArray, QString> text = aclText(m_path);
        if (!text) return tl::make_unexpected(text.error());
        const tl::expected<Acl, QString> acl = Acl::parse(viewOf(*text));
        if (!acl) return tl::make_unexpected(tr("The ACL is broken, and is left as it is: %1").arg(acl.error()));
        const NewText edited = change(*acl, text->toStdString());
        if (!edited) return tl::make_unexpected(edited.error());
        const Outcome written = replaceFile(m_path, *text, QByteArray::fromStdString(*edited));
        if (written || aclText(m_path) == text) return written.map_error(messageOf);
    }
}

AclEdit::Done AclEdit::checkIsNew(const Acl& acl, const NewKey& key) const {
    const auto refuse = [](const QString& why) { return tl::make_unexpected(why); };
    if (key.name.isEmpty() || key.name.size() > longestKeyName || key.name != printable(key.name).trimmed())
        return refuse(
            tr("A key's name has 1 to %1 letters, on one line, with no space at either end").arg(longestKeyName));
    for (const char* actor : {actors::console, actors::scheduler})
        if (key.name.compare(QLatin1String(actor), Qt::CaseInsensitive) == 0)
            return refuse(tr("In the history, %1 is the server itself. Choose another name").arg(key.name));
    if (key.publicKey.size() != publicKeyBytes)
        return refuse(tr("That is no public key. One has 44 letters, as `welkin keygen` prints it"));
    if (key.buckets && key.buckets->empty()) return refuse(tr("A key that is limited needs at least one bucket"));
    if (key.until && *key.until <= m_now) return refuse(tr("%1 has passed already").arg(utcText(*key.until)));
    for (const KeyEntry& entry : acl.entries()) {
        if (entry.publicKey == key.publicKey)
            return refuse(tr("That key is listed already, as %1").arg(entry.principal.name));
        if (entry.principal.name.compare(key.name, Qt::CaseInsensitive) == 0)
            return refuse(tr("Another key is called %1").arg(entry.principal.name));
    }
    return {};
}

AclEdit::Done AclEdit::checkCovers(const Principal& other) const {
    for (const std::string& permission : other.permissions)
        if (!authority::grants(m_editor.permissions, permission))
            return tl::make_unexpected(
                tr("%1 does not have the permission %2.").arg(m_editor.name, fromUtf8(permission)));
    if (m_editor.buckets && !(other.buckets && std::ranges::includes(*m_editor.buckets, *other.buckets)))
        return tl::make_unexpected(
            tr("%1 is limited to these buckets: %2.").arg(m_editor.name, bucketsText(*m_editor.buckets)));
    if (m_editor.until && !(other.until && *other.until <= *m_editor.until))
        return tl::make_unexpected(tr("The key of %1 ends at %2.").arg(m_editor.name, utcText(*m_editor.until)));
    return {};
}

/// An owner whose key ends sooner does not take the place of one whose key lasts.
AclEdit::Done AclEdit::checkLeavesAnOwner(const Acl& acl, const std::vector<std::size_t>& revoked) const {
    const auto endOf = [](const KeyEntry& entry) { return entry.principal.until.value_or(Instant::max()); };
    Instant ownedUntil = m_now;
    for (std::size_t index = 0; index < acl.entries().size(); ++index)
        if (std::ranges::count(revoked, index) == 0 && isOwnerAt(acl, acl.entries()[index], m_now))
            ownedUntil = std::max(ownedUntil, endOf(acl.entries()[index]));
    for (const std::size_t index : revoked) {
        const KeyEntry& entry = acl.entries()[index];
        if (isOwnerAt(acl, entry, m_now) && endOf(entry) > ownedUntil)
            return tl::make_unexpected(
                tr("%1 is the last owner. First add another, whose key lasts as long").arg(entry.principal.name));
    }
    return {};
}

} // namespace welkin::net
