#include "editor/panels/engine1681/village/ScriptsGroup.h"

#include "editor/core/Session.h"
#include "editor/widgets/FileFilter.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/project/Formats.h"

#include <QFileDialog>
#include <QListWidget>

namespace welkin {

bool joinScript(Session& session, const QString& path) {
    return session.edit(ScriptsGroup::tr("Add script"),
                        [&](Document& document) { return typescript::joinFile(document, path); });
}

ScriptsGroup::ScriptsGroup(Session& session)
    : Group(tr("Further scripts"), "scripts"), m_session(session), m_list(new QListWidget),
      m_remove(iconButton("remove", tr("Leave the script out"))) {
    QToolButton* addOne = iconButton("add", tr("Add script"));
    addBesideTitle(addOne);
    addBesideTitle(m_remove);
    add(hintLabel(tr("Imports are followed anyway. Add the files that hold the rest of the game's ambience, to preview "
                     "and edit them together.")));
    add(m_list)->setAccessibleName(tr("Further scripts"));
    m_list->setMaximumHeight(5 * fontMetrics().lineSpacing());
    connect(addOne, &QToolButton::clicked, this, [this] {
        for (const QString& path :
             QFileDialog::getOpenFileNames(this, tr("Add script"), ambient::fullPath(m_session.document(), {}),
                                           filterOf(m_session.document().format())))
            joinScript(m_session, path);
    });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_session.edit(tr("Leave the script out"), [this](Document& document) {
            return typescript::leaveFileOut(document, std::max(m_list->currentRow(), 0));
        });
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    QMetaObject::invokeMethod(this, &ScriptsGroup::refresh, Qt::QueuedConnection);
}

void ScriptsGroup::refresh() {
    const Document& document = m_session.document();
    setVisible(document.format().joinsFiles && !document.path().isEmpty() && !document.isFolder());
    m_list->clear();
    if (const Literal* names = document.welkinJson().member(typescript::TypeScriptFile::joinedKey))
        for (const Literal& name : names->children) m_list->addItem(excerptOf(name.text));
    m_list->setVisible(m_list->count() > 0);
    m_remove->setEnabled(m_list->count() > 0);
}

} // namespace welkin
