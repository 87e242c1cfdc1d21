#pragma once

#include "netsync/access/Acl.h"

namespace welkin::net {

/// Adds keys to an ACL file and takes them out, in someone's name. Its comments and its layout stay.
/// Nobody grants more than they have, or revokes a key that has more.
class AclEdit {
    Q_DECLARE_TR_FUNCTIONS(AclEdit)

public:
    enum class LastOwner { Stays, MayGo };
    using Done = tl::expected<void, QString>;

    /// By default in the name of whoever can write the file, who may do anything.
    explicit AclEdit(QString path, Principal editor = {.permissions = {"*"}},
                     Instant now = std::chrono::system_clock::now());

    /// A missing file reads as an empty one.
    tl::expected<Acl, QString> read() const;
    /// Those that the editor may give. An empty name stands for the weather's commands alone.
    QStringList grantableRoles(const Acl& acl) const;

    Done add(const NewKey& key) const;
    /// By name or by base64 public key. Every entry of that key goes.
    Done revoke(const QString& name, LastOwner lastOwner = LastOwner::Stays) const;

private:
    using NewText = tl::expected<std::string, QString>;

    Done rewrite(const std::function<NewText(const Acl&, const std::string&)>& change) const;
    Done checkIsNew(const Acl& acl, const NewKey& key) const;
    /// The error says what `other` has beyond the editor's own rights.
    Done checkCovers(const Principal& other) const;
    Done checkLeavesAnOwner(const Acl& acl, const std::vector<std::size_t>& revoked) const;

    QString m_path;
    Principal m_editor;
    Instant m_now;
};

} // namespace welkin::net
