#include "editor/panels/open77/resources/ScriptFiles.h"

#include "editor/panels/open77/resources/LuaEditor.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Manifest.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QStackedWidget>
#include <QTabBar>

namespace welkin {

ScriptFiles::ScriptFiles(std::function<QStringList()> presets)
    : m_presets(std::move(presets)), m_tabs(new QTabBar), m_stack(new QStackedWidget) {
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideNone);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(m_stack);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { showFile(m_draft.paths().value(index)); });
    connect(&m_watch, &FileWatch::touched, this, &ScriptFiles::refresh);
}

void ScriptFiles::setDraft(ResourceDraft draft) {
    m_draft = std::move(draft);
    for (const auto& [path, editor] : std::exchange(m_editors, {})) delete editor;
    m_shown = m_draft.paths().value(1);
    refresh();
}

void ScriptFiles::refresh() {
    m_draft.refresh();
    for (const auto& [path, editor] : m_editors) {
        if (!m_draft.paths().contains(path)) continue;
        editor->setReadOnly(false);
        editor->setContent(m_draft.file(path).bytes);
    }
    follow();
}

void ScriptFiles::follow() {
    const QStringList& paths = m_draft.paths();
    std::erase_if(m_editors, [&](const auto& each) {
        if (!paths.contains(each.first)) each.second->deleteLater();
        return !paths.contains(each.first);
    });
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > paths.size()) m_tabs->removeTab(0);
    for (int index = 0; index < paths.size(); ++index) {
        const QString title = menuText(paths[index]) + (m_draft.file(paths[index]).isEdited() ? " •" : "");
        if (index == m_tabs->count()) m_tabs->addTab(title);
        if (m_tabs->tabText(index) != title) m_tabs->setTabText(index, title);
    }
    showFile(paths.contains(m_shown) ? m_shown : paths.front());
    m_watch.watch(m_draft.folder().isEmpty()
                      ? QStringList()
                      : scripting::pathsToWatch(m_draft.folder(), paths + m_draft.searchedFolders()));
    emit changed();
}

void ScriptFiles::showFile(const QString& path) {
    if (!m_draft.paths().contains(path)) return;
    LuaEditor*& editor = m_editors[path];
    const ResourceDraft::File& file = m_draft.file(path);
    if (!editor) {
        editor = new LuaEditor(
            path, [=, this](const QString& before) { return lua_words::complete(before, roleOf(path), m_presets()); },
            [=, this](const QString& before) { return lua_words::signature(before, roleOf(path)); });
        editor->setContent(file.bytes);
        m_stack->addWidget(editor);
        connect(editor, &LuaEditor::edited, this, [this, path, editor = editor] {
            m_editedSinceRun = true;
            m_draft.edit(path, editor->content());
            follow();
        });
    }
    editor->setReadOnly(!file.unreadable.isEmpty());
    if (editor->isReadOnly()) editor->showProblem(0, file.unreadable);
    m_shown = path;
    m_stack->setCurrentWidget(editor);
    setFocusProxy(editor);
    m_tabs->setCurrentIndex(static_cast<int>(m_draft.paths().indexOf(path)));
}

lua_words::FileRole ScriptFiles::roleOf(const QString& path) const {
    using lua_words::FileRole;
    if (path == scripting::manifestName) return FileRole::Manifest;
    const auto manifest =
        scripting::readManifest(viewOf(m_draft.file(scripting::manifestName).bytes)).value_or(scripting::Manifest());
    const auto names = [&](const std::vector<scripting::Manifest::Entry>& entries) {
        return std::ranges::any_of(entries, [&](const scripting::Manifest::Entry& entry) {
            return scripting::matchesPattern(scripting::pathInside(entry.text).value_or(QString()), path);
        });
    };
    return names(manifest.serverScripts)   ? FileRole::Server
           : names(manifest.clientScripts) ? FileRole::Client
                                           : FileRole::Shared;
}

bool ScriptFiles::save() {
    ResourceDraft::SaveResult saved;
    if (m_draft.folder().isEmpty()) {
        const QString parent =
            QFileDialog::getExistingDirectory(this, tr("Where to Make the Folder %1").arg(m_draft.name()));
        if (parent.isEmpty()) return false;
        saved = m_draft.saveInto(parent);
    } else {
        const QString conflicts = m_draft.conflicts().join(", ");
        if (!conflicts.isEmpty() &&
            ask(this, tr("Something else has changed %1 since your edits began. Save yours over that?").arg(conflicts),
                QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
            return false;
        saved = m_draft.save();
    }
    follow();
    if (!saved) tell(this, saved.error());
    return saved.has_value();
}

bool ScriptFiles::mayDiscard() {
    if (!m_draft.isEdited()) return true;
    const auto answer = ask(this, tr("Save the changes to the resource %1?").arg(m_draft.name()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ScriptFiles::showProblem(const scripting::Problem& problem) {
    if (m_editedSinceRun || !m_draft.paths().contains(problem.file)) return;
    showFile(problem.file);
    m_editors.at(problem.file)->showProblem(problem.line, problem.text);
}

void ScriptFiles::clearProblems() {
    m_editedSinceRun = false;
    for (const auto& [path, editor] : m_editors) editor->clearProblem();
}

} // namespace welkin
