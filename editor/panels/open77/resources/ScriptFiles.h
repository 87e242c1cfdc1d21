#pragma once

#include "editor/panels/open77/resources/LuaWords.h"
#include "editor/panels/open77/resources/ResourceDraft.h"
#include "model/base/files/FileWatch.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace welkin {

class LuaEditor;

/// The files of a draft, a tab each. They follow the disk while they have no edits.
class ScriptFiles : public QWidget {
    Q_OBJECT

public:
    /// `presets` are the names to complete.
    explicit ScriptFiles(std::function<QStringList()> presets);

    /// It belongs to whoever puts it into a layout.
    QTabBar* tabs() const { return m_tabs; }
    const ResourceDraft& draft() const { return m_draft; }
    void setDraft(ResourceDraft draft);
    void refresh();
    /// Each of these may ask, and is false if the user cancels or a file cannot be written.
    bool save();
    bool mayDiscard();

    /// Not after an edit since `clearProblems`: the line may have moved, and the user is typing.
    void showProblem(const scripting::Problem& problem);
    void clearProblems();

signals:
    void changed();

private:
    void follow();
    void showFile(const QString& path);
    lua_words::FileRole roleOf(const QString& path) const;

    std::function<QStringList()> m_presets;
    ResourceDraft m_draft;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    std::map<QString, LuaEditor*> m_editors;
    QString m_shown;
    bool m_editedSinceRun = false;
    FileWatch m_watch;
};

} // namespace welkin
