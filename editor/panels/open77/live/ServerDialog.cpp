#include "editor/panels/open77/live/ServerDialog.h"

#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "netsync/access/Certificates.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>

namespace welkin {

ServerDialog::ServerDialog(const SavedServer& server, const QString& action, QWidget* parent)
    : QDialog(parent), m_create(new QPushButton(tr("Create an identity"))),
      m_copy(new QPushButton(tr("Copy its ACL entry"))), m_write(new QPushButton(tr("Write a new ACL…"))),
      m_remark(hintLabel(tr("Anyone may watch a welkin-server. To change its weather, create an identity and have it "
                            "listed in the server's ACL. An Open77 server (rcon://) asks for its password instead."))) {
    setWindowTitle(tr("Server"));
    setMinimumWidth(560);
    auto* rows = new QVBoxLayout(this);
    m_address = addField(tr("Address"), server.address, completedAddress({}),
                         tr("ws:// or wss:// for welkin-server; rcon:// or rcons:// for an Open77 server."));
    m_name = addField(tr("Name"), server.name, tr("By default, the host"), tr("What Apply will call this server."));
    m_identity = addField(tr("Identity"), QDir::toNativeSeparators(server.identityFile), tr("None: watch only"),
                          tr("A private key whose public half the server's ACL lists. RCON takes none."));
    addBrowsing(m_identity);
    addIdentityButtons();
    m_certificate = addField(
        tr("Certificate"), QDir::toNativeSeparators(server.certificateFile), tr("Those that the system trusts"),
        tr("For wss:// and rcons://: a PEM, DER or PFX certificate to trust instead, such as an Open77 server's own."));
    addBrowsing(m_certificate);
    m_config = addField(QStringLiteral("config.lua"), QDir::toNativeSeparators(server.configFile), tr("Not linked"),
                        tr("The server's presets and looks. Renaming or deleting one that is in use then asks first."));
    addBrowsing(m_config);
    m_remark->setAccessibleName(tr("Remark"));
    m_remark->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remark->setMinimumHeight(3 * fontMetrics().lineSpacing());
    rows->addWidget(m_remark, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(primaryButton(action), QDialogButtonBox::AcceptRole);
    rows->addWidget(buttons);
    Row::alignAll(this);

    for (const QLineEdit* field : {m_address, m_identity})
        connect(field, &QLineEdit::textChanged, this, &ServerDialog::display);
    connect(buttons, &QDialogButtonBox::accepted, this, &ServerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    display();
}

SavedServer ServerDialog::server() const {
    const auto path = [](const QLineEdit* field) {
        return field->text().isEmpty() ? QString() : QFileInfo(field->text()).absoluteFilePath();
    };
    SavedServer server{.name = m_name->text().simplified(),
                       .address = completedAddress(m_address->text()),
                       .configFile = path(m_config)};
    if (!server.isRcon()) server.identityFile = path(m_identity);
    if (server.usesTls()) server.certificateFile = path(m_certificate);
    if (server.name.isEmpty()) server.name = server.linkOptions().url.authority();
    return server;
}

void ServerDialog::accept() {
    if (!unlockCertificate()) return;
    const auto link = net::makeLink(server().linkOptions());
    if (!link) {
        say(tl::make_unexpected(link.error()));
        return;
    }
    QDialog::accept();
}

bool ServerDialog::unlockCertificate() {
    const QString file = server().certificateFile;
    if (file.isEmpty()) return true;
    const auto certificates = net::readCertificates(file);
    if (certificates || !certificates.error().needsPassword) return true;
    const QString request =
        tr("The password of %1. Only the public certificate is kept.").arg(QFileInfo(file).fileName());
    bool isGiven = false;
    const QString password =
        QInputDialog::getText(this, tr("Password"), plainTip(request), QLineEdit::Password, {}, &isGiven);
    if (!isGiven) return false;
    const auto kept = keepCertificates(file, password);
    if (kept)
        m_certificate->setText(QDir::toNativeSeparators(*kept));
    else
        say(kept);
    return kept.has_value();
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
    QToolButton* button = iconButton("folder", tr("Choose the file: %1").arg(field->accessibleName()));
    static_cast<Row*>(field->parentWidget())->add(button);
    connect(button, &QToolButton::clicked, this, [this, field] {
        const QString path = QFileDialog::getOpenFileName(this, field->accessibleName(), field->text());
        if (!path.isEmpty()) field->setText(QDir::toNativeSeparators(path));
    });
}

void ServerDialog::addIdentityButtons() {
    auto* row = new Row({});
    m_create->setToolTip(plainTip(tr("Makes a key in your own data folder.")));
    m_copy->setToolTip(plainTip(tr("For a server that has an ACL. The entry holds only the public key.")));
    m_write->setToolTip(
        plainTip(tr("For a server of your own that has no ACL yet. This identity may then do everything there.")));
    for (QPushButton* button : {m_create, m_copy, m_write}) {
        button->setAutoDefault(false);
        row->add(button, 1);
    }
    layout()->addWidget(row);
    connect(m_create, &QPushButton::clicked, this, &ServerDialog::create);
    connect(m_copy, &QPushButton::clicked, this, &ServerDialog::copyEntry);
    connect(m_write, &QPushButton::clicked, this, &ServerDialog::writeAcl);
}

void ServerDialog::display() {
    const SavedServer wanted = server();
    m_identity->parentWidget()->setEnabled(!wanted.isRcon());
    m_certificate->parentWidget()->setEnabled(wanted.usesTls());
    for (QPushButton* button : {m_copy, m_write}) button->setEnabled(!wanted.identityFile.isEmpty());
    m_create->setEnabled(!wanted.isRcon() && wanted.identityFile.isEmpty());
}

void ServerDialog::say(const tl::expected<QString, QString>& outcome) {
    m_remark->setText(outcome ? *outcome : outcome.error());
    setRole(*m_remark, outcome ? "good" : "error");
}

void ServerDialog::create() {
    say(createIdentity().map([this](const QString& path) {
        m_identity->setText(QDir::toNativeSeparators(path));
        return tr("Made. Copy its ACL entry for whoever runs the server, or write a new ACL for your own.");
    }));
}

void ServerDialog::copyEntry() {
    say(aclEntryOf(m_identity->text()).map([](const QString& entry) {
        QApplication::clipboard()->setText(entry);
        return tr("Copied. Paste it among the principals of the server's ACL; it holds only the public key.");
    }));
}

void ServerDialog::writeAcl() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Write a New ACL"), QStringLiteral("acl.json"), {},
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty()) return;
    const QString command = serverCommand(path, m_address->text());
    say(writeNewAcl(path, m_identity->text()).map([&] {
        return tr("Written. Start the server with this, and add your config.lua for its presets: %1").arg(command);
    }));
}

} // namespace welkin
