#pragma once

#include "editor/shell/files/FileCommands.h"

#include <QCoreApplication>
#include <QMenu>

namespace welkin {

/// An entry for a new file of each format. One that has a sky starts from a look.
class NewMenu : public QMenu {
public:
    NewMenu(FileCommands& files, QWidget* parent) : QMenu(QCoreApplication::translate("Menus", "&New"), parent) {
        for (const Format& format : formats()) {
            if (format.holds(ContentKind::Sky))
                addAction(format.displayName() + u'…', &files, [&files, &format] { files.askForLook(format); });
            else
                addAction(format.displayName(), &files, [&files, &format] { files.createNew(format); });
        }
    }
};

} // namespace welkin
