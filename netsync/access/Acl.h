#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <tl/expected.hpp>

#include <map>

namespace welkin::net {

struct Principal {
    QString name;
    std::vector<std::string> permissions; ///< Its own and its role's.

    bool operator==(const Principal&) const = default;
};

/// Who may do what, by public key. An empty one grants nothing.
class Acl {
    Q_DECLARE_TR_FUNCTIONS(Acl)

public:
    /// Open77's `acl.jsonc`, comments included. The error names the place.
    static tl::expected<Acl, QString> parse(std::string_view text);
    /// The text of a principal who may change the weather, to paste into the list.
    static QString entryFor(const QString& name, const QByteArray& publicKey);

    void add(const QByteArray& publicKey, const Principal& principal);
    /// Null if the key is not listed.
    const Principal* find(const QByteArray& publicKey) const;
    /// About entries that will not work as their author may expect.
    const QStringList& remarks() const { return m_remarks; }

private:
    std::map<QByteArray, Principal> m_principals;
    QStringList m_remarks;
};

} // namespace welkin::net
