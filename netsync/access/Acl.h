#pragma once

#include "netsync/access/Principal.h"

#include <QCoreApplication>
#include <QStringList>

#include <tl/expected.hpp>

#include <map>
#include <set>

namespace welkin::net {

/// Who may do what, by public key. An empty one grants nothing.
class Acl {
    Q_DECLARE_TR_FUNCTIONS(Acl)

public:
    /// Why a key has no rights, other than that it is not listed.
    enum class Trouble { None, BrokenFile, FaultyEntry, Expired };
    /// The permissions of each. One that has a mistake has no list.
    using Roles = std::map<std::string, std::optional<std::vector<std::string>>>;

    /// Open77's `acl.jsonc`. The error names the place. A mistake within a principal or a role is only a remark, and
    /// leaves those whom it concerns without rights.
    static tl::expected<Acl, QString> parse(std::string_view text);
    /// Stands in for a file that cannot be read.
    static Acl broken();
    /// The text of a principal, to paste into the list. By default it may change the weather.
    static QString entryFor(const QString& name, const QByteArray& publicKey,
                            const std::string& permission = weatherPermission);

    void add(const QByteArray& publicKey, const Principal& principal);
    /// Null if the key is not listed, or there is trouble with it.
    const Principal* find(const QByteArray& publicKey, Instant now = std::chrono::system_clock::now()) const;
    Trouble troubleWith(const QByteArray& publicKey, Instant now = std::chrono::system_clock::now()) const;
    bool hasExpiringKeys() const;
    /// One for each item of the file's `principals`.
    const std::vector<KeyEntry>& entries() const { return m_entries; }
    const Roles& roles() const { return m_roles; }
    /// About entries that will not work as their author may expect.
    const QStringList& remarks() const { return m_remarks; }

private:
    class Reader;

    std::map<QByteArray, Principal> m_principals;
    std::set<QByteArray> m_faulty;
    std::vector<KeyEntry> m_entries;
    Roles m_roles;
    bool m_isBroken = false;
    QStringList m_remarks;
};

} // namespace welkin::net
