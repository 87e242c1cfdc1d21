#pragma once

#include "netsync/link/Link.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace welkin {

/// Lists, adds and revokes the keys of a server whose link `managesKeys`. It closes when the link goes.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(net::Link& link, QWidget* parent);

private:
    QWidget* makeForm();
    void send(const net::KeyRequest& request, const QString& success = {});
    void display(const net::KeyList& list);
    void enableButtons();
    void say(const tl::expected<QString, QString>& outcome);
    tl::expected<net::NewKey, QString> typedKey() const;
    void add();
    void revoke();

    QPointer<net::Link> m_link;
    std::vector<net::KeyEntry> m_entries;
    QTreeWidget* m_list;
    QPushButton* m_revoke;
    QLineEdit* m_name;
    QLineEdit* m_publicKey;
    QComboBox* m_role;
    QLineEdit* m_buckets;
    QComboBox* m_lifetime;
    QPushButton* m_add;
    QLabel* m_remark;
};

} // namespace welkin
