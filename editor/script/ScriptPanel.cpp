#include "editor/script/ScriptPanel.h"

#include "editor/files/FileCommands.h"
#include "editor/files/Recovery.h"
#include "editor/live/LiveSession.h"
#include "editor/script/ScriptFiles.h"
#include "editor/script/ScriptOutput.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"
#include "model/checks/Messages.h"
#include "model/text/Encoding.h"
#include "netsync/lua/host/Host.h"
#include "netsync/lua/host/Manifest.h"
#include "netsync/rcon/Companion.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QStringListModel>
#include <QTabBar>

namespace welkin {
namespace {

constexpr auto lastResourceKey = "script/folder";
constexpr auto sampleResource = "night_race";
constexpr auto newResource = "my_resource";

} // namespace

ScriptPanel::ScriptPanel(LiveSession& live, QWidget& window) : m_live(live) {
    window.installEventFilter(this);
    connect(window.findChild<FileCommands*>(), &FileCommands::keepingWorkIn, this, &ScriptPanel::keepWorkIn);
    connect(&live, &LiveSession::embeddedStopping, this, [this] {
        if (!m_host) return;
        stop();
        m_host.reset();
        refresh();
    });
}

ScriptPanel::~ScriptPanel() = default;

void ScriptPanel::build() {
    if (m_files) return;
    m_files = new ScriptFiles([this] { return presetNames(); });
    m_splitter = new QSplitter(width() > height() ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_files);
    m_splitter->addWidget(makeConsole());
    m_splitter->setSizes({6400, 3600});
    m_splitter->setHandleWidth(2);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(makeHeader());
    rows->addWidget(m_splitter, 1);
    setFocusProxy(m_files);
    connect(m_files, &ScriptFiles::changed, this, &ScriptPanel::refresh);
    connect(m_files, &ScriptFiles::changed, this, [this] {
        if (m_recovery) m_recovery->follow();
    });

    const QString last = QSettings().value(lastResourceKey).toString();
    m_files->setDraft((last.isEmpty() ? ResourceDraft::builtIn(sampleResource) : ResourceDraft::open(last))
                          .value_or(ResourceDraft::builtIn(sampleResource)));
}

QLayout* ScriptPanel::makeHeader() {
    m_resource = new QToolButton;
    m_resource->setAccessibleName(tr("Resource"));
    m_resource->setIcon(theme::icon("folder"));
    m_resource->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_resource->setPopupMode(QToolButton::InstantPopup);
    m_resource->setMenu(new QMenu(m_resource));
    fillMenu(*m_resource->menu());
    m_save = iconButton("save", tr("Save the resource"));
    m_stop = iconButton("stop", tr("Stop the resource"));
    m_run = primaryButton(tr("Run"));
    m_run->setIcon(theme::icon("play"));
    m_run->setToolTip(plainTip(tr("Starts the resource afresh on the server inside Welkin, with your edits, saved or "
                                  "not (Ctrl+Enter).")));
    connect(m_save, &QToolButton::clicked, m_files, &ScriptFiles::save);
    connect(m_stop, &QToolButton::clicked, this, &ScriptPanel::stop);
    connect(m_run, &QPushButton::clicked, this, &ScriptPanel::run);
    for (const auto& [keys, slot] :
         {std::pair(QKeySequence(Qt::CTRL | Qt::Key_Return), &ScriptPanel::run),
          std::pair(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Return), &ScriptPanel::stop)})
        addAction({}, keys, this, slot)->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 8, 3);
    row->setSpacing(4);
    row->addWidget(m_resource);
    row->addWidget(m_files->tabs(), 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_save, m_stop, m_run}) row->addWidget(button);
    return row;
}

QWidget* ScriptPanel::makeConsole() {
    m_output = new ScriptOutput;
    m_command = new QLineEdit;
    m_command->setAccessibleName(tr("Command for the embedded server"));
    m_command->setPlaceholderText(tr("Command, such as player.bucket 5"));
    m_command->setToolTip(plainTip(tr("Goes to the server inside Welkin, as if typed at its console.")));
    m_command->setCompleter(new QCompleter(new QStringListModel(m_command), m_command));
    connect(m_command, &QLineEdit::returnPressed, this, &ScriptPanel::sendCommand, Qt::QueuedConnection);
    auto* console = new QWidget;
    auto* rows = new QVBoxLayout(console);
    rows->setContentsMargins(2, 0, 6, 4);
    rows->setSpacing(4);
    rows->addWidget(m_output, 1);
    rows->addWidget(m_command);
    return console;
}

void ScriptPanel::fillMenu(QMenu& menu) {
    menu.addAction(tr("&New Resource"), this, [this] { take(ResourceDraft::builtIn(newResource)); });
    menu.addAction(tr("&Open a Resource…"), this, [this] {
        const QString manifest = QFileDialog::getOpenFileName(this, tr("Open a Resource"), m_files->draft().folder(),
                                                              tr("Manifests (%1)").arg(scripting::manifestName));
        if (!manifest.isEmpty()) open(QFileInfo(manifest).path());
    });
    menu.addAction(tr("Open the Sa&mple"), this, [this] { take(ResourceDraft::builtIn(sampleResource)); });
    menu.addSeparator();
    menu.addAction(tr("Copy the &Companion to a Server…"), this, &ScriptPanel::copyCompanion);
}

void ScriptPanel::open(const QString& folder) {
    build();
    auto draft = ResourceDraft::open(folder);
    if (draft)
        take(std::move(*draft));
    else
        m_output->add({}, draft.error(), theme::red);
}

void ScriptPanel::keepWorkIn(const QString& folder) {
    m_recovery = std::make_unique<Recovery>(folder + "/scripts",
                                            [this] { return m_files ? m_files->draft().unsavedWork() : std::nullopt; });
    connect(m_recovery.get(), &Recovery::failed, this,
            [this](const Diagnostic& reason) { m_output->add({}, messageOf(reason), theme::amber); });
    m_recovery->offer(window(), [this](const UnsavedWork& work) {
        build();
        parentWidget()->show();
        parentWidget()->raise();
        return take(ResourceDraft::recovered(work));
    });
}

bool ScriptPanel::take(ResourceDraft draft) {
    if (!m_files->mayDiscard()) return false;
    if (m_host) m_host->forget(m_running);
    m_running.clear();
    m_output->startOver();
    m_files->setDraft(std::move(draft));
    m_files->setFocus();
    return true;
}

void ScriptPanel::copyCompanion() {
    const QString parent = QFileDialog::getExistingDirectory(this, tr("The Server's Resources Folder"));
    if (parent.isEmpty()) return;
    const auto saved = ResourceDraft::builtIn(rcon::companion::name).saveInto(parent);
    const QString done = tr("Copied. Add %1 to resources.load in server.jsonc.").arg(rcon::companion::name);
    m_output->add({}, saved ? done : saved.error(), saved ? theme::green : theme::red);
}

bool ScriptPanel::startHost() {
    net::Hub* hub = m_live.startEmbedded();
    if (!hub || m_host) return hub != nullptr;
    m_host = std::make_unique<scripting::Host>(*hub);
    connect(hub, &net::Hub::logged, m_host.get(), [this](const net::LogEntry& entry) {
        // The Live panel lists the changes. Only one resource runs here, so only its side needs naming.
        if (!entry.change)
            m_output->add(entry.who.endsWith(":client") ? tr("client") : QString(), entry.text,
                          entry.isTrouble ? theme::red : theme::text);
    });
    connect(m_host.get(), &scripting::Host::changed, this, &ScriptPanel::refresh);
    connect(m_host.get(), &scripting::Host::failed, this,
            [this](const QString&, const scripting::Problem& problem) { m_files->showProblem(problem); });
    const auto listCommands = [this, hub] {
        QStringList names;
        for (const authority::CommandInfo& command : hub->catalogue().commands) names << fromUtf8(command.name);
        static_cast<QStringListModel*>(m_command->completer()->model())->setStringList(names);
    };
    connect(hub, &net::Hub::catalogueChanged, m_host.get(), listCommands);
    listCommands();
    return true;
}

void ScriptPanel::run() {
    m_files->clearProblems();
    m_files->refresh();
    m_output->startOver();
    auto resource = m_files->draft().resource();
    if (!resource) {
        m_output->add({}, resource.error().withPlace(), theme::red);
        return m_files->showProblem(resource.error());
    }
    if (!startHost()) return m_output->add({}, tr("The server inside Welkin cannot start."), theme::red);
    if (m_running != resource->name) m_host->forget(m_running);
    m_running = resource->name;
    m_host->run(std::move(*resource));
    emit started();
}

void ScriptPanel::stop() {
    if (m_host) m_host->stop(m_running);
}

void ScriptPanel::sendCommand() {
    const QString line = m_command->text().trimmed();
    if (line.isEmpty() || !m_host) return;
    m_command->clear();
    m_output->add(">", line, theme::accent);
    m_live.embedded()->command(net::Caller::console(), line.toStdString(), {},
                               [output = QPointer(m_output)](const authority::CommandReply& reply) {
                                   if (output && !reply.text.empty())
                                       output->add({}, fromUtf8(reply.text), reply.ok ? theme::text : theme::red);
                               });
}

void ScriptPanel::refresh() {
    const ResourceDraft& draft = m_files->draft();
    m_resource->setText(menuText(fontMetrics().elidedText(draft.name(), Qt::ElideMiddle, 130)));
    m_resource->setToolTip(plainTip(draft.folder().isEmpty() ? tr("Not saved yet. Click for another resource.")
                                                             : QDir::toNativeSeparators(draft.folder())));
    m_save->setEnabled(draft.isEdited() || draft.folder().isEmpty());
    m_stop->setEnabled(m_host && m_host->isRunning(m_running));
    m_command->setEnabled(m_host != nullptr);
    if (!draft.folder().isEmpty()) QSettings().setValue(lastResourceKey, draft.folder());
}

QStringList ScriptPanel::presetNames() const {
    const net::Hub* hub = m_live.embedded();
    QStringList names;
    for (const authority::Preset& preset : hub ? hub->authority().config().presets : authority::standardPresets())
        names << fromUtf8(preset.name);
    return names;
}

bool ScriptPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || !m_files) return false;
    if (m_files->mayDiscard()) {
        if (m_recovery) m_recovery->letGo();
        return false;
    }
    event->ignore();
    return true;
}

bool ScriptPanel::event(QEvent* event) {
    // With the focus in here, Save is meant for the script.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        event->accept();
        return true;
    }
    if (m_splitter && event->type() == QEvent::Resize)
        m_splitter->setOrientation(width() > height() ? Qt::Horizontal : Qt::Vertical);
    return QWidget::event(event);
}

void ScriptPanel::keyPressEvent(QKeyEvent* event) {
    if (m_files && event->matches(QKeySequence::Save))
        m_files->save();
    else
        QWidget::keyPressEvent(event);
}

} // namespace welkin
