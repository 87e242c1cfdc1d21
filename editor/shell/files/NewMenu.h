#pragma once

#include "editor/shell/files/FileCommands.h"

#include <QCoreApplication>
#include <QMenu>

namespace welkin {

/// An entry for a new file of each format. One that has a sky starts from a look, and a script from a day and a
/// climate.
class NewMenu : public QMenu {
public:
    NewMenu(FileCommands& files, QWidget* parent) : QMenu(QCoreApplication::translate("Menus", "&New"), parent) {
        for (const Format& format : formats()) {
            if (format.holds(ContentKind::Sky))
                addAction(format.displayName() + u'…', &files, [&files, &format] { files.askForLook(format); });
            else if (format.holds(ContentKind::Ambience))
                addAction(format.displayName() + u'…', &files, [&files, &format] { files.askForAmbience(format); });
            else
                addAction(format.displayName(), &files, [&files, &format] { files.createNew(format); });
        }
    }
};

} // namespace welkin
