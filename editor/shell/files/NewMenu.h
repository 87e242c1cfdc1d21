#pragma once

#include "editor/shell/files/FileCommands.h"

#include <QCoreApplication>
#include <QMenu>

namespace welkin {

/// An entry for a new file of each format.
class NewMenu : public QMenu {
public:
    NewMenu(FileCommands& files, QWidget* parent) : QMenu(QCoreApplication::translate("Menus", "&New"), parent) {
        for (const Format& format : formats())
            addAction(format.displayName(), &files, [&files, &format] { files.createNew(format); });
    }
};

} // namespace welkin
