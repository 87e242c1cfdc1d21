#include "editor/panels/open77/resources/ScriptPanel.h"

#include "editor/panels/open77/live/ConsoleLine.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/resources/ScriptFiles.h"
#include "editor/panels/open77/resources/ScriptOutput.h"
#include "editor/shell/files/Recovery.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/diagnostics/Messages.h"
#include "netsync/rcon/CompanionResource.h"
#include "netsync/resources/host/Manifest.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

namespace welkin {
namespace {

constexpr auto lastResourceKey = "script/folder";
constexpr auto sampleResource = "night_race";
constexpr auto newResource = "my_resource";

} // namespace

ScriptPanel::ScriptPanel(LiveSession& live) : m_live(live), m_runner(live) {
    InSight::follow(this, [this](bool inSight) {
        if (inSight) build();
    });
}

ScriptPanel::~ScriptPanel() = default;

void ScriptPanel::build() {
    if (m_files) return;
    m_files = new ScriptFiles([this] { return m_live.embeddedPresets(); });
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
    putWords();
    connect(&m_runner, &ScriptRunner::failed, m_files, &ScriptFiles::showProblem);
    connect(&m_runner, &ScriptRunner::changed, this, &ScriptPanel::refresh);
    connect(m_files, &ScriptFiles::changed, this, &ScriptPanel::refresh);
    connect(m_files, &ScriptFiles::changed, this, [this] {
        if (m_recovery) m_recovery->follow();
    });

    const QString last = preferences::value(lastResourceKey).toString();
    m_files->setDraft((last.isEmpty() ? ResourceDraft::builtIn(sampleResource) : ResourceDraft::open(last))
                          .value_or(ResourceDraft::builtIn(sampleResource)));
}

QLayout* ScriptPanel::makeHeader() {
    m_resource = new QToolButton;
    m_resource->setIcon(theme::icon("folder"));
    m_resource->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_resource->setPopupMode(QToolButton::InstantPopup);
    m_resource->setMenu(new QMenu(m_resource));
    m_save = iconButton("save", {});
    m_stop = iconButton("stop", {});
    m_run = primaryButton({});
    m_run->setIcon(theme::icon("play"));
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
    m_command = new ConsoleLine({});
    connect(m_command, &ConsoleLine::entered, &m_runner, &ScriptRunner::command);
    connect(&m_live, &LiveSession::catalogueChanged, this,
            [this] { m_command->setCompletions(m_runner.completions()); });
    connect(&m_runner, &ScriptRunner::said, this, &ScriptPanel::print);
    auto* console = new QWidget;
    auto* rows = new QVBoxLayout(console);
    rows->setContentsMargins(2, 0, 6, 4);
    rows->setSpacing(4);
    rows->addWidget(m_output, 1);
    rows->addWidget(m_command);
    return console;
}

void ScriptPanel::putWords() {
    m_resource->setAccessibleName(tr("Resource"));
    fillMenu(*m_resource->menu());
    m_files->tabs()->setAccessibleName(tr("Files of the resource"));
    m_save->setText(tr("Save the resource"));
    m_save->setToolTip(plainTip(tr("Save the resource (Ctrl+S)")));
    m_stop->setText(tr("Stop the resource"));
    m_stop->setToolTip(plainTip(tr("Stop the resource (Ctrl+Shift+Enter). What it did to the weather stays.")));
    m_run->setText(tr("Run"));
    m_run->setToolTip(plainTip(tr("Starts the resource afresh on the server inside Welkin, with your edits, saved or "
                                  "not (Ctrl+Enter).")));
    m_output->setAccessibleName(tr("Output"));
    m_output->setPlaceholderText(
        tr("Press Run to start the resource on the server inside Welkin. What it prints appears here, and "
           "the Live panel shows its buckets."));
    m_command->setAccessibleName(tr("Command for the embedded server"));
    m_command->setPlaceholderText(tr("Command, such as %1").arg(u"player.bucket 5"));
    m_command->setToolTip(
        plainTip(tr("Goes to the server inside Welkin, as if typed at its console. Run a resource first.")));
}

void ScriptPanel::fillMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("&New Resource"), this, [this] { take(ResourceDraft::builtIn(newResource)); });
    menu.addAction(tr("&Open a Resource…"), this, [this] {
        const QString manifest = QFileDialog::getOpenFileName(this, tr("Open a Resource"), m_files->draft().folder(),
                                                              tr("Manifests (%1)").arg(scripting::manifestName));
        if (!manifest.isEmpty()) open(QFileInfo(manifest).path());
    });
    menu.addAction(tr("Open the Sa&mple"), this, [this] { take(ResourceDraft::builtIn(sampleResource)); });
    menu.addSeparator();
    menu.addAction(tr("Copy the &Companion to a Server…"), this, &ScriptPanel::copyCompanionResource);
}

void ScriptPanel::open(const QString& folder) {
    build();
    auto draft = ResourceDraft::open(folder);
    if (draft)
        take(std::move(*draft));
    else
        m_output->add({}, draft.error(), theme::red);
}

void ScriptPanel::startRecovery(const QString& folder) {
    m_recovery = std::make_unique<Recovery>(folder + "/scripts",
                                            [this] { return m_files ? m_files->draft().unsavedWork() : std::nullopt; });
    connect(m_recovery.get(), &Recovery::failed, this,
            [this](const Diagnostic& reason) { m_output->add({}, messageOf(reason), theme::amber); });
    m_recovery->offer(window(), [this](const UnsavedWork& work) {
        build();
        emit recovering();
        return take(ResourceDraft::recovered(work));
    });
}

bool ScriptPanel::take(ResourceDraft draft) {
    if (!m_files->mayDiscard()) return false;
    m_runner.forget();
    m_output->startOver();
    m_files->setDraft(std::move(draft));
    m_files->setFocus();
    return true;
}

void ScriptPanel::copyCompanionResource() {
    const QString parent = QFileDialog::getExistingDirectory(this, tr("The Server's Resources Folder"));
    if (parent.isEmpty()) return;
    const auto saved = ResourceDraft::builtIn(rcon::companion_resource::name).saveInto(parent);
    const QString done = tr("Copied. Add %1 to resources.load in server.jsonc.").arg(rcon::companion_resource::name);
    m_output->add({}, saved ? done : saved.error(), saved ? theme::green : theme::red);
}

void ScriptPanel::print(ScriptRunner::Voice voice, const QString& text, bool isTrouble) {
    if (voice == ScriptRunner::Voice::Typed)
        m_output->add(QStringLiteral("›"), text, theme::accent);
    else
        m_output->add(voice == ScriptRunner::Voice::Client ? tr("client") : QString(), text,
                      isTrouble ? theme::red : theme::text);
}

bool ScriptPanel::mayLeaveServer() {
    if (!m_live.isEngaged() || m_live.embedded()) return true;
    const QString question =
        tr("Scripts run on the server inside Welkin. Detach from %1, and start that one?").arg(m_live.server().name);
    return ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

void ScriptPanel::run() {
    m_files->clearProblems();
    m_files->refresh();
    m_output->startOver();
    auto resource = m_files->draft().resource();
    if (!resource) {
        m_output->add({}, resource.error().withPlace(), theme::red);
        m_files->showProblem(resource.error());
        return;
    }
    if (!mayLeaveServer()) return;
    const bool hasStarted = m_runner.run(std::move(*resource));
    if (hasStarted)
        emit started();
    else
        m_output->add({}, tr("The server inside Welkin cannot start."), theme::red);
}

void ScriptPanel::stop() {
    m_runner.stop();
}

void ScriptPanel::refresh() {
    const ResourceDraft& draft = m_files->draft();
    m_resource->setText(menuText(fontMetrics().elidedText(draft.name(), Qt::ElideMiddle, 130)));
    m_resource->setToolTip(plainTip(draft.folder().isEmpty() ? tr("Not saved yet. Click for another resource.")
                                                             : QDir::toNativeSeparators(draft.folder())));
    m_save->setEnabled(draft.isEdited() || draft.folder().isEmpty());
    m_stop->setEnabled(m_runner.isRunning());
    m_command->setEnabled(m_runner.takesCommands());
    if (draft.folder().isEmpty() || draft.folder() == m_remembered) return;
    m_remembered = draft.folder();
    preferences::setValue(lastResourceKey, m_remembered);
}

bool ScriptPanel::mayDiscard() {
    return !m_files || m_files->mayDiscard();
}

void ScriptPanel::dropRecoveryCopy() {
    if (m_files && m_recovery) m_recovery->dropCopy();
}

bool ScriptPanel::event(QEvent* event) {
    // With the focus in here, Save is meant for the script.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        event->accept();
        return true;
    }
    if (m_splitter && event->type() == QEvent::Resize)
        m_splitter->setOrientation(width() > height() ? Qt::Horizontal : Qt::Vertical);
    if (m_files && event->type() == QEvent::LanguageChange) {
        putWords();
        refresh();
    }
    return QWidget::event(event);
}

void ScriptPanel::keyPressEvent(QKeyEvent* event) {
    if (m_files && event->matches(QKeySequence::Save))
        m_files->save();
    else
        QWidget::keyPressEvent(event);
}

} // namespace welkin
