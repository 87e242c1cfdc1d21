#include "editor/live/ServerDialog.h"

#include "editor/widgets/Plain.h"
#include "editor/widgets/Row.h"
#include "netsync/access/Acl.h"
#include "netsync/access/Identity.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

namespace welkin {

ServerDialog::ServerDialog(const SavedServer& server, QWidget* parent) : QDialog(parent), m_remark(hintLabel()) {
    setWindowTitle(tr("Server"));
    setMinimumWidth(520);
    auto* rows = new QVBoxLayout(this);
    m_name = addField(tr("Name"), server.name, tr("By default, the host"), tr("What Apply will call this server."));
    m_address = addField(tr("Address"), server.address, QStringLiteral("ws://127.0.0.1:11787"),
                         tr("ws:// or wss:// for welkin-server; rcon:// or rcons:// for an Open77 server."));
    m_identity =
        addField(tr("Identity"), server.identityFile, tr("None: watch only"),
                 tr("A private key whose public half the server's ACL lists. RCON asks for a password instead."));
    addBrowsing(m_identity);
    auto* keys = new Row({});
    auto* create = new QPushButton(tr("Create an identity"));
    auto* copy = new QPushButton(tr("Copy its ACL entry"));
    for (QPushButton* button : {create, copy}) {
        button->setAutoDefault(false);
        keys->add(button, 1);
    }
    rows->addWidget(keys);
    m_certificate = addField(tr("Certificate"), server.certificateFile, tr("Those that the system trusts"),
                             tr("A PEM certificate to trust instead, such as the server's self-signed one."));
    addBrowsing(m_certificate);
    m_config = addField(tr("config.lua"), server.configFile, tr("Not linked"),
                        tr("The server's presets and looks. Renaming or deleting one that is in use then asks first."));
    addBrowsing(m_config);
    m_remark->setMinimumHeight(2 * fontMetrics().lineSpacing());
    rows->addWidget(m_remark, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    rows->addWidget(buttons);
    Row::alignAll(this);
    m_address->setFocus();

    const auto enable = [=, this] { copy->setEnabled(!m_identity->text().isEmpty()); };
    enable();
    connect(m_identity, &QLineEdit::textChanged, this, enable);
    connect(create, &QPushButton::clicked, this, &ServerDialog::create);
    connect(copy, &QPushButton::clicked, this, &ServerDialog::copyEntry);
    connect(buttons, &QDialogButtonBox::accepted, this, &ServerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

SavedServer ServerDialog::server() const {
    const auto path = [](const QLineEdit* field) {
        return field->text().isEmpty() ? QString() : QFileInfo(field->text()).absoluteFilePath();
    };
    SavedServer server{m_name->text().simplified(), m_address->text().trimmed(), path(m_identity), path(m_certificate),
                       path(m_config)};
    if (server.name.isEmpty()) server.name = server.linkOptions().url.authority();
    return server;
}

void ServerDialog::accept() {
    const auto link = net::makeLink(server().linkOptions());
    link ? QDialog::accept() : m_remark->setText(link.error());
}

QLineEdit* ServerDialog::addField(const QString& name, const QString& text, const QString& placeholder,
                                  const QString& tip) {
    auto* row = new Row(name, tip);
    auto* field = new QLineEdit(text);
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    row->add(field, 1);
    layout()->addWidget(row);
    return field;
}

void ServerDialog::addBrowsing(QLineEdit* field) {
    auto* button = new QToolButton;
    button->setText(QStringLiteral("…"));
    button->setAccessibleName(tr("Choose the file: %1").arg(field->accessibleName()));
    static_cast<Row*>(field->parentWidget())->add(button);
    connect(button, &QToolButton::clicked, this, [this, field] {
        const QString path = QFileDialog::getOpenFileName(this, field->accessibleName(), field->text());
        if (!path.isEmpty()) field->setText(path);
    });
}

void ServerDialog::create() {
    const auto path = createIdentity();
    if (path) m_identity->setText(*path);
    m_remark->setText(path ? tr("Made. Copy its ACL entry, and give that to whoever runs the server.") : path.error());
}

void ServerDialog::copyEntry() {
    const auto identity = net::Identity::load(m_identity->text());
    if (identity) QApplication::clipboard()->setText(net::Acl::entryFor(QDir::home().dirName(), identity->publicKey()));
    m_remark->setText(
        identity ? tr("Copied. Paste it among the principals of the server's ACL; it holds only the public key.")
                 : identity.error());
}

} // namespace welkin
