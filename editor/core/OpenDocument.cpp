#include "editor/core/OpenDocument.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin {

QString OpenDocument::name() const {
    if (!document->path().isEmpty()) return QFileInfo(document->path()).fileName();
    return draftName.isEmpty() ? QCoreApplication::translate("OpenDocument", "Untitled") : draftName;
}

} // namespace welkin
