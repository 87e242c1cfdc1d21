#include "editor/live/ServerBar.h"

#include "editor/live/LiveSession.h"
#include "editor/live/ServerDialog.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>

namespace welkin {
namespace {

using LinkPhase = net::LinkStatus::Phase;

QString statusText(const net::LinkStatus& status, const QString& address) {
    switch (status.phase) {
    case LinkPhase::Waiting: return ServerBar::tr("%1. Trying again…").arg(status.detail);
    case LinkPhase::Failed: return status.detail;
    case LinkPhase::Attached: break;
    default: return ServerBar::tr("Connecting to %1…").arg(address);
    }
    QStringList parts{address};
    if (!status.detail.isEmpty()) parts << ServerBar::tr("as %1").arg(status.detail);
    if (status.roundTrip) parts << ServerBar::tr("round trip %1 ms").arg(std::ceil(status.roundTrip->count()));
    return parts.join(u" · ");
}

} // namespace

ServerBar::ServerBar(LiveSession& live)
    : m_live(live), m_choice(choiceBox(tr("Server"))), m_add(iconButton("add", tr("Add a server"))),
      m_edit(iconButton("server-settings", tr("Edit this server"))),
      m_forget(iconButton("remove", tr("Forget this server"))), m_toggle(primaryButton({})),
      m_lamp(plainLabel(QStringLiteral("●"))), m_status(hintLabel()), m_notice(hintLabel()) {
    m_status->setAccessibleName(tr("Connection"));
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notice->setAccessibleName(tr("Limitation"));
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(m_choice, 1);
    for (QToolButton* button : {m_add, m_edit, m_forget}) top->addWidget(button);
    top->addSpacing(4);
    top->addWidget(m_toggle);
    auto* state = new QHBoxLayout;
    state->addWidget(m_lamp, 0, Qt::AlignTop);
    state->addWidget(m_status, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    rows->addLayout(top);
    rows->addLayout(state);
    rows->addWidget(m_notice);

    connect(m_toggle, &QPushButton::clicked, this, &ServerBar::toggle);
    connect(m_add, &QToolButton::clicked, this, [this] { edit(true); });
    connect(m_edit, &QToolButton::clicked, this, [this] { edit(false); });
    connect(m_forget, &QToolButton::clicked, this, &ServerBar::forget);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ServerBar::display);
    connect(&live, &LiveSession::changed, this, &ServerBar::display);
    connect(&live, &LiveSession::passwordNeeded, this, &ServerBar::askPassword);
    // Another panel may have started the embedded server.
    connect(&live, &LiveSession::linkChanged, this, [this] {
        if (m_live.link()) list(m_live.embedded() ? 0 : m_choice->currentIndex());
    });
    list(0);
}

SavedServer* ServerBar::picked() {
    return m_choice->currentIndex() > 0 ? &m_servers[m_choice->currentIndex() - 1] : nullptr;
}

void ServerBar::toggle() {
    if (m_live.link() && m_live.link()->status().phase != LinkPhase::Failed)
        m_live.detach();
    else if (picked())
        m_live.attach(*picked());
    else
        m_live.startEmbedded();
}

void ServerBar::edit(bool isNew) {
    auto* dialog = new ServerDialog(isNew ? SavedServer() : *picked(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        (isNew ? m_servers.emplace_back() : *picked()) = dialog->server();
        storeServers(m_servers);
        list(isNew ? static_cast<int>(m_servers.size()) : m_choice->currentIndex());
    });
    dialog->open();
}

void ServerBar::forget() {
    const QString question = tr("Forget %1? Its identity file is kept.").arg(picked()->name);
    if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    m_servers.erase(m_servers.begin() + m_choice->currentIndex() - 1);
    storeServers(m_servers);
    list(0);
}

void ServerBar::list(int current) {
    const QSignalBlocker silent(m_choice);
    m_choice->clear();
    m_choice->addItem(tr("Embedded server"));
    for (const SavedServer& server : m_servers) m_choice->addItem(server.name);
    m_choice->setCurrentIndex(current);
    display();
}

void ServerBar::display() {
    const net::Link* link = m_live.link();
    const bool isBusy = link && link->status().phase != LinkPhase::Failed;
    m_choice->setEnabled(!isBusy);
    m_add->setEnabled(!isBusy);
    for (QToolButton* button : {m_edit, m_forget}) button->setEnabled(!isBusy && picked() != nullptr);
    const QString starting = picked() ? tr("Attach") : tr("Start");
    const QString ending = m_live.embedded() ? tr("Stop") : tr("Detach");
    m_toggle->setText(isBusy ? ending : starting);
    m_lamp->setVisible(link != nullptr);
    m_notice->setText(link ? link->limitation() : QString());
    m_notice->setVisible(!m_notice->text().isEmpty());
    if (!link)
        return m_status->setText(
            picked() ? picked()->address
                     : tr("Start a server inside the studio, with the presets of the open file, or add a running one "
                          "with +. Its buckets appear here, each with its sky."));
    m_status->setText(statusText(link->status(), m_live.server().address));
    QPalette lit = m_lamp->palette();
    lit.setColor(QPalette::WindowText, link->isAttached() ? theme::green : isBusy ? theme::amber : theme::red);
    m_lamp->setPalette(lit);
}

void ServerBar::askPassword() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Password"));
    dialog->setLabelText(plainTip(tr("The RCON password of %1. It is not saved.").arg(m_live.server().name)));
    dialog->setTextEchoMode(QLineEdit::Password);
    connect(dialog, &QDialog::finished, m_live.link(), [dialog, link = m_live.link()](int result) {
        link->givePassword(result == QDialog::Accepted ? dialog->textValue() : QString());
    });
    dialog->open();
}

} // namespace welkin
