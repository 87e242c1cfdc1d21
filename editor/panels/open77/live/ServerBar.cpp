#include "editor/panels/open77/live/ServerBar.h"

#include "editor/core/OpenDocument.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/ServerDialog.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/presets/Presets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>

namespace welkin {
namespace {

constexpr auto lastServerKey = "live/last";

} // namespace

ServerBar::ServerBar(LiveSession& live)
    : m_live(live), m_choice(choiceBox(tr("Server"))), m_add(iconButton("add", tr("Add a server"))),
      m_edit(iconButton("server-settings", tr("Edit this server"))),
      m_forget(iconButton("remove", tr("Forget this server"))), m_toggle(primaryButton({})),
      m_lamp(plainLabel(QStringLiteral("●"))), m_status(hintLabel()), m_notice(hintLabel()),
      m_addFirst(new QPushButton(tr("Attach to a running server…"))),
      m_identify(new QPushButton(tr("Get the right to change it…"))) {
    m_choice->setToolTip(plainTip(tr("The server inside the studio, or one that you have added.")));
    m_status->setAccessibleName(tr("Connection"));
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notice->setAccessibleName(tr("Limitation"));
    setRole(*m_notice, "warning");
    m_addFirst->setToolTip(plainTip(tr("A welkin-server, or an Open77 server through its RCON port.")));
    m_identify->setToolTip(plainTip(tr("Create an identity, and copy its entry for the server's ACL.")));
    layOut();

    connect(m_toggle, &QPushButton::clicked, this, &ServerBar::toggle);
    connect(m_add, &QToolButton::clicked, this, &ServerBar::add);
    connect(m_addFirst, &QPushButton::clicked, this, &ServerBar::add);
    connect(m_edit, &QToolButton::clicked, this, &ServerBar::edit);
    connect(m_identify, &QPushButton::clicked, this, &ServerBar::edit);
    connect(m_forget, &QToolButton::clicked, this, &ServerBar::forget);
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        // What the last one failed with is not about this one.
        m_live.detach();
        display();
    });
    connect(&live, &LiveSession::changed, this, &ServerBar::display);
    connect(&live, &LiveSession::passwordNeeded, this, &ServerBar::askPassword);
    connect(&live, &LiveSession::linkChanged, this, &ServerBar::followLink);
    list(preferences::value(lastServerKey).toInt());
}

void ServerBar::layOut() {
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
    for (QPushButton* button : {m_addFirst, m_identify}) rows->addWidget(button, 0, Qt::AlignLeft);
}

const SavedServer* ServerBar::picked() const {
    return m_choice->currentIndex() > 0 ? &m_servers[m_choice->currentIndex() - 1] : nullptr;
}

void ServerBar::toggle() {
    if (m_live.isEngaged())
        m_live.detach();
    else if (picked())
        m_live.attach(*picked());
    else
        m_live.startEmbedded();
}

void ServerBar::add() {
    auto* dialog = new ServerDialog({}, tr("Attach"), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_servers.push_back(dialog->server());
        storeServers(m_servers);
        m_live.attach(m_servers.back());
    });
    dialog->open();
}

void ServerBar::edit() {
    if (!picked()) return;
    auto* dialog = new ServerDialog(*picked(), tr("Save"), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this, row = m_choice->currentIndex()] {
        const SavedServer server = dialog->server();
        if (server == m_servers.at(row - 1)) return;
        m_servers.at(row - 1) = server;
        storeServers(m_servers);
        if (m_live.link())
            m_live.attach(server);
        else
            list(row);
    });
    dialog->open();
}

void ServerBar::forget() {
    const QString question = tr("Forget %1? Its identity file is kept.").arg(picked()->name);
    if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    m_servers.erase(m_servers.begin() + m_choice->currentIndex() - 1);
    storeServers(m_servers);
    list(0);
    preferences::remove(lastServerKey);
    m_live.detach();
}

void ServerBar::list(int current) {
    const QSignalBlocker silent(m_choice);
    m_choice->clear();
    m_choice->addItem(tr("Embedded server"));
    for (const SavedServer& server : m_servers) m_choice->addItem(server.name);
    m_choice->setCurrentIndex(std::clamp(current, 0, m_choice->count() - 1));
    display();
}

/// Another panel may have started the embedded server, or attached to one that is not saved.
void ServerBar::followLink() {
    if (!m_live.link()) return;
    if (!m_live.embedded() && std::ranges::count(m_servers, m_live.server()) == 0) m_servers.push_back(m_live.server());
    const auto saved = std::ranges::find(m_servers, m_live.server());
    list(m_live.embedded() ? 0 : static_cast<int>(saved - m_servers.begin()) + 1);
    preferences::setValue(lastServerKey, m_choice->currentIndex());
}

void ServerBar::display() {
    const net::Link* link = m_live.link();
    const bool isEngaged = m_live.isEngaged();
    m_choice->setEnabled(!isEngaged);
    m_add->setEnabled(!isEngaged);
    m_edit->setEnabled(picked() != nullptr);
    m_forget->setEnabled(!isEngaged && picked() != nullptr);
    const QString starting = picked() ? tr("Attach") : tr("Start");
    const QString ending = m_live.embedded() ? tr("Stop") : tr("Detach");
    m_toggle->setText(isEngaged ? ending : starting);
    setRole(*m_toggle, isEngaged ? "" : "primary");
    m_lamp->setVisible(link != nullptr);
    m_notice->setText(link ? link->limitation() : QString());
    m_notice->setVisible(!m_notice->text().isEmpty());
    m_addFirst->setVisible(!link && !picked());
    m_identify->setVisible(m_live.lacksIdentity());
    if (!link) {
        m_status->setText(introduction());
        return;
    }
    net::LinkStatus status = link->status();
    // A figure that flickers for nobody would repaint the window each time.
    if (!m_live.isIdle() || !m_roundTrip) m_roundTrip = status.roundTrip;
    status.roundTrip = m_roundTrip;
    if (m_live.embedded() && link->isAttached()) status = {status.phase};
    QString text = statusText(status, m_live.server().address);
    if (const OpenDocument* served = m_live.serversDocument();
        m_live.embedded() && served && presets::isAboutPresets(served->document->contents()))
        text += " · " + served->name();
    m_status->setText(text);
    setRole(*m_lamp, link->isAttached() ? "good" : isEngaged ? "warning" : "error");
}

QString ServerBar::introduction() const {
    if (picked()) return tr("Attach to %1 to see each of its buckets with its sky.").arg(picked()->address);
    return tr("Start runs a server inside the studio, with the presets of the open file. Each of its buckets appears "
              "here with its sky, and you can set its time and weather.");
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
