#include "editor/panels/open77/keys/KeysDialog.h"

#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/text/Encoding.h"
#include "netsync/access/Identity.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace welkin {
namespace {

QString roleTitle(const QString& role) {
    if (role.isEmpty()) return KeysDialog::tr("Time and weather");
    if (role == u"admin") return KeysDialog::tr("Admin: every command, and keys");
    return role == u"owner" ? KeysDialog::tr("Owner: everything") : role;
}

QString permissionsText(const net::Principal& principal) {
    QStringList permissions;
    for (const std::string& each : principal.permissions) permissions << fromUtf8(each);
    return permissions.join(", ");
}

QString rightsTitle(const net::KeyEntry& entry) {
    if (!entry.mistake.isEmpty()) return KeysDialog::tr("No rights: %1").arg(entry.mistake);
    const QString permissions = permissionsText(entry.principal);
    return entry.role.isEmpty() && permissions != QLatin1String(net::weatherPermission) ? permissions
                                                                                        : roleTitle(entry.role);
}

QString expiryTitle(const net::Principal& principal) {
    if (!principal.until) return KeysDialog::tr("Never");
    const QString time = QDateTime::fromMSecsSinceEpoch(std::llround(principal.until->time_since_epoch().count()))
                             .toString(u"yyyy-MM-dd HH:mm");
    return principal.hasExpiredAt(std::chrono::system_clock::now()) ? KeysDialog::tr("%1 (expired)").arg(time) : time;
}

/// The base64 of a key, alone or within the ACL entry that the studio copies.
QByteArray publicKeyIn(const QString& text) {
    static const QRegularExpression base64(QStringLiteral("(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{43}="));
    return net::fromBase64(base64.match(text).captured().toStdString());
}

} // namespace

KeysDialog::KeysDialog(net::Link& link, QWidget* parent)
    : QDialog(parent), m_link(&link), m_list(new QTreeWidget), m_revoke(new QPushButton(tr("Revoke…"))),
      m_name(new QLineEdit), m_publicKey(new QLineEdit), m_role(choiceBox(tr("Rights"))), m_buckets(new QLineEdit),
      m_lifetime(choiceBox(tr("Expires"))), m_add(primaryButton(tr("Add the key"))), m_remark(hintLabel()) {
    setWindowTitle(tr("Keys"));
    resize(720, 560);
    m_list->setAccessibleName(tr("Keys"));
    m_list->setHeaderLabels({tr("Name"), tr("Rights"), tr("Buckets"), tr("Expires")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_revoke->setAutoDefault(false);
    m_remark->setAccessibleName(tr("Remark"));
    m_remark->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_add, QDialogButtonBox::ActionRole);
    m_add->setDefault(true);

    auto* rows = new QVBoxLayout(this);
    rows->addWidget(m_list, 1);
    rows->addWidget(m_revoke, 0, Qt::AlignRight);
    rows->addWidget(makeForm());
    rows->addWidget(m_remark);
    rows->addWidget(buttons);
    Row::alignAll(this);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&link, &QObject::destroyed, this, &QDialog::reject);
    connect(&link, &net::Link::statusChanged, this, &KeysDialog::enableButtons);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &KeysDialog::enableButtons);
    for (const QLineEdit* field : {m_name, m_publicKey})
        connect(field, &QLineEdit::textChanged, this, &KeysDialog::enableButtons);
    connect(m_add, &QPushButton::clicked, this, &KeysDialog::add);
    connect(m_revoke, &QPushButton::clicked, this, &KeysDialog::revoke);
    enableButtons();
    m_name->setFocus();
    send(net::ListKeys{});
}

QWidget* KeysDialog::makeForm() {
    auto* form = new Group(tr("A new key"));
    const auto addRow = [form](const QString& name, const QString& tip, QWidget* control) {
        control->setAccessibleName(name);
        form->add(new Row(name, tip))->add(control, 1);
    };
    addRow(tr("Name"), tr("What the history calls the key's holder."), m_name);
    addRow(tr("Public key"), tr("Its holder makes it with Create an identity, or with welkin keygen."), m_publicKey);
    addRow(tr("Rights"), tr("You can give only those that you have."), m_role);
    addRow(tr("Buckets"), tr("With numbers here, the key changes only those buckets."), m_buckets);
    addRow(tr("Expires"), tr("From then on the key can only watch."), m_lifetime);
    m_publicKey->setPlaceholderText(tr("Paste the public key, or its ACL entry"));
    m_buckets->setPlaceholderText(tr("The whole server, or numbers such as 5, 6"));
    m_lifetime->addItem(tr("Never"));
    for (const int hours : {3, 12}) m_lifetime->addItem(tr("In %n hour(s)", nullptr, hours), hours);
    for (const int days : {1, 3, 7, 30, 90, 365}) m_lifetime->addItem(tr("In %n day(s)", nullptr, days), days * 24);
    return form;
}

void KeysDialog::send(const net::KeyRequest& request, const QString& success) {
    if (!m_link) return;
    const bool adds = std::holds_alternative<net::NewKey>(request);
    m_link->askKeys(request, [dialog = QPointer(this), success, adds](const tl::expected<net::KeyList, QString>& list) {
        if (!dialog) return;
        dialog->say(list.map([&](const net::KeyList& /*list*/) { return success; }));
        if (list) dialog->display(*list);
        if (!list || !adds) return;
        dialog->m_name->clear();
        dialog->m_publicKey->clear();
    });
}

void KeysDialog::display(const net::KeyList& list) {
    m_list->clear();
    m_entries = list.entries;
    for (const net::KeyEntry& entry : m_entries) {
        const net::Principal& principal = entry.principal;
        const QString buckets = principal.buckets ? net::bucketsText(*principal.buckets) : tr("Whole server");
        auto* item = new QTreeWidgetItem(m_list, {principal.name, rightsTitle(entry), buckets, expiryTitle(principal)});
        item->setToolTip(0, plainTip(QString::fromLatin1(entry.publicKey.toBase64())));
        item->setToolTip(1, plainTip(permissionsText(principal)));
    }
    const QVariant chosen = m_role->currentData();
    m_role->clear();
    for (const QString& role : list.grantableRoles) m_role->addItem(roleTitle(role), role);
    m_role->setCurrentIndex(std::max(m_role->findData(chosen), 0));
    enableButtons();
}

void KeysDialog::enableButtons() {
    const bool manages = m_link && m_link->managesKeys();
    m_revoke->setEnabled(manages && !m_list->selectedItems().isEmpty());
    m_add->setEnabled(manages && !m_name->text().trimmed().isEmpty() && !m_publicKey->text().isEmpty());
}

void KeysDialog::say(const tl::expected<QString, QString>& outcome) {
    m_remark->setText(outcome ? *outcome : outcome.error());
    setRole(*m_remark, outcome ? "good" : "error");
}

tl::expected<net::NewKey, QString> KeysDialog::typedKey() const {
    net::NewKey key{m_name->text().simplified(), publicKeyIn(m_publicKey->text()), m_role->currentData().toString()};
    if (key.publicKey.isEmpty())
        return tl::make_unexpected(tr("That is no public key. One has 44 letters, and ends with an equals sign."));
    const QStringList numbers = m_buckets->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    if (!numbers.isEmpty()) key.buckets.emplace();
    for (const QString& number : numbers) {
        bool isBucket = false;
        key.buckets->insert(number.toUInt(&isBucket));
        if (!isBucket) return tl::make_unexpected(tr("%1 is not a bucket's number.").arg(number));
    }
    if (const int hours = m_lifetime->currentData().toInt(); hours > 0)
        key.until = std::chrono::system_clock::now() + std::chrono::hours(hours);
    return key;
}

void KeysDialog::add() {
    const tl::expected<net::NewKey, QString> key = typedKey();
    if (key)
        send(*key, tr("%1 can attach now.").arg(key->name));
    else
        say(tl::make_unexpected(key.error()));
}

void KeysDialog::revoke() {
    const net::KeyEntry entry = m_entries.at(m_list->indexOfTopLevelItem(m_list->selectedItems().constFirst()));
    const QString& name = entry.principal.name;
    const QString question =
        tr("Revoke the key of %1? Its holder can then only watch, also on an open connection.").arg(name);
    if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    // Two keys may bear one name.
    const bool isUnique =
        std::ranges::count(m_entries, name, [](const auto& each) { return each.principal.name; }) == 1;
    send(net::RevokeKey{isUnique ? name : QString::fromLatin1(entry.publicKey.toBase64())},
         tr("The key of %1 is revoked.").arg(name));
}

} // namespace welkin
